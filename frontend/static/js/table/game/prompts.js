// The line above the player's hand, which says what is wanted and from whom.
/** @import {Frame} from "../board/frame.js" */
/** @import {Seating} from "../board/seating.js" */
/** @import {State, View} from "../../wire.js" */
import { cardName, suitName } from "../board/card-names.js";
import { bidWords } from "../board/words.js";

/** @param {string} move @param {Frame} frame @param {number} me */
export function moveWords(move, frame, me) {
  const [kind, card] = move.split(" ");
  if (kind === "play") return `Play the ${cardName(card)}`;
  if (kind === "discard") return `Discard the ${cardName(card)}`;
  return bidWords({ move, phase: frame.phase }, me === frame.dealer);
}

/**
 * A hint in words. It never sets Go alone, so it says when the player should.
 * @param {string} move @param {string} reason @param {string[]} legal @param {boolean} alone
 */
export function hintWords(move, reason, legal, alone) {
  const lone = move.endsWith(" alone");
  const hasSwitch = legal.includes(lone ? move.replace(" alone", "") : `${move} alone`);
  if (!hasSwitch || lone === alone) return reason;
  return `${reason} Turn ${lone ? "on" : "off"} Go alone first.`;
}

/** @param {Frame} frame @param {View} view */
export function turnPrompt(frame, view) {
  switch (frame.phase) {
    case "round_one": {
      const suit = frame.upcard[1];
      if (view.legal.includes(`call ${suit}`)) return `Make ${suitName(suit)} trump?`;
      if (view.legal.includes(`call ${suit} alone`)) return "Canadian loner: go alone, or pass";
      return `You hold no ${suitName(suit)}, so you can’t call it`;
    }
    case "blind":
      return "The Benny! Name trump before you look";
    case "defend":
      return "Defend alone? A euchre would score 4";
    case "round_two":
      return view.stuck ? "Stick the dealer: you must name trump" : "Name trump, or pass?";
    case "discard":
      return "Tap a card to discard";
    default:
      return frame.trick.length ? "Your turn" : "Your lead";
  }
}

/** @param {Frame} frame @param {Seating} seating */
export function waitingPrompt({ taker, turn, phase, trick, sittingOut }, seating) {
  if (taker !== null) return `${seating.does(taker, "take", "takes")} the trick`;
  if (turn === null || turn === seating.me) return "";
  if (seating.me !== null && sittingOut.includes(seating.me)) return "Your partner is going alone";
  /** @type {Record<string, string>} */
  const tasks = {
    blind: "name trump blind",
    discard: "discard",
    defend: "defend alone, or pass",
    play: trick.length ? "play" : "lead",
  };
  return `${seating.shortName(turn)} to ${tasks[phase ?? ""] ?? "bid"}`;
}

/** What giving up the seat would cost. @param {State} state */
export function leavingWords({ seat, table }) {
  const solo = table.seats.every(({ kind }, at) => at === seat || kind !== "human");
  const result = solo
    ? "You are the only person here, so the match ends unfinished."
    : "A bot takes your seat.";
  return {
    warning: table.rated ? "This match is rated. Leaving counts as a loss." : "",
    detail: table.rated
      ? result
      : `${result} To step away and keep your seat, choose Home instead.`,
  };
}
