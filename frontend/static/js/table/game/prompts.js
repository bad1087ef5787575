// The line above the player's hand, which says what is wanted and from whom.
/** @import {Frame} from "../board/frame.js" */
/** @import {Seating} from "../board/seating.js" */
/** @import {View} from "../../wire.js" */
import { cardName, suitName } from "../board/card-names.js";
import { bidWords } from "../board/words.js";

/** @param {string} move @param {Frame} frame @param {number} me */
export function moveWords(move, frame, me) {
  const [kind, card] = move.split(" ");
  if (kind === "play") return `Play the ${cardName(card)}`;
  if (kind === "discard") return `Bury the ${cardName(card)}`;
  return bidWords({ move, phase: frame.phase }, me === frame.dealer);
}

/** @param {Frame} frame @param {View} view */
export function turnPrompt(frame, view) {
  switch (frame.phase) {
    case "round_one": {
      const suit = frame.upcard[1];
      if (view.legal.includes(`call ${suit}`)) return `Your bid: ${suitName(suit)} for trumps?`;
      if (view.legal.includes(`call ${suit} alone`)) return "Canadian loner: go alone, or pass";
      return `You hold no ${suitName(suit)}, so can’t call them`;
    }
    case "blind":
      return "The Benny! Name trumps before you look";
    case "defend":
      return "Defend alone? A euchre would score 4";
    case "round_two":
      return view.stuck
        ? "Stick the dealer: you must name a suit"
        : "Your bid: name a suit, or pass";
    case "discard":
      return "Tap a card to bury it";
    default:
      return frame.trick.length ? "Your turn" : "Your lead";
  }
}

/** @param {Frame} frame @param {Seating} seating */
export function waitingPrompt({ taker, turn, phase, trick, sittingOut }, seating) {
  if (taker !== null) return `${seating.does(taker, "take", "takes")} the trick`;
  if (turn === null || turn === seating.me) return "";
  if (seating.me !== null && sittingOut.includes(seating.me))
    return "Your partner is playing alone";
  /** @type {Record<string, string>} */
  const tasks = {
    blind: "name trumps blind",
    discard: "bury a card",
    defend: "defend alone, or pass",
    play: trick.length ? "play" : "lead",
  };
  return `${seating.name(turn)} to ${tasks[phase ?? ""] ?? "bid"}`;
}
