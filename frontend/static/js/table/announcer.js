// Says each step in the live region for screen readers, and plays its sound.
/** @import {Seating} from "./board/seating.js" */
/** @import {Step} from "./board/timeline.js" */
import { cardName, spokenName, suitName } from "./board/deck.js";
import { resultWords, scoreWords } from "./board/words.js";
import { sound } from "./sound.js";

const LINES_KEPT = 12;

/** @param {string} text */
export function announce(text) {
  const region = document.getElementById("announcer");
  if (!region || !text) return;
  region.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (region.children.length > LINES_KEPT) region.firstElementChild?.remove();
}

/** @param {Step} step @param {Seating} seating @param {boolean} unseen Whether to read out the hand too. */
export function sentence({ kind, seat, move = "", frame, scored }, seating, unseen = true) {
  const [verb, subject, alone] = move.split(" ");
  /** @param {string} mine */
  const does = (mine, theirs = `${mine}s`) => seating.does(seat, mine, theirs);
  switch (kind) {
    case "deal": {
      const held = frame.hands[seating.bottom].filter((card) => card !== null).map(cardName);
      const yours = held.length && unseen ? ` You hold the ${held.join(", ")}.` : "";
      return `${does("deal")} and the ${cardName(frame.upcard)} is turned up.${yours}`;
    }
    case "bid":
      if (verb === "swap") return `${does("swap")} three low cards for the kitty.`;
      if (verb === "defend") return `${does("defend")} alone.`;
      if (subject === "N") return `${does("call")} no trumps${alone ? ", going alone" : ""}.`;
      if (verb !== "call") return `${does("pass", "passes")}.`;
      return `${does("make")} ${suitName(subject)} trumps${alone ? ", going alone" : ""}.`;
    case "turn-down":
      return `The ${cardName(frame.upcard)} is turned down.`;
    case "pick-up":
      return `${does("pick")} up the ${cardName(frame.upcard)}.`;
    case "discard":
      return `${does("bury", "buries")} a card.`;
    case "play":
      return `${does(frame.trick.length === 1 ? "lead" : "play")} the ${spokenName(subject, frame.trump)}.`;
    case "take":
      return `${does("take")} the trick.`;
    default: {
      if (!scored) return "";
      const { headline, points, detail } = resultWords(scored.hand, scored.outcome, seating);
      return `${headline} ${points}. ${detail} ${scoreWords(frame.score, seating)}.`;
    }
  }
}

/** @param {string} move */
export const playMoveSound = (move) =>
  sound(move === "pass" ? "pass" : /^(call|defend)/.test(move) ? "call" : "card");

/** @param {Step} step @param {Seating} seating @param {boolean} audible */
export function announceStep(step, seating, audible) {
  announce(sentence(step, seating));
  if (!audible) return;
  if (step.move) playMoveSound(step.move);
  else if (step.scored) sound(step.scored.hand.points[seating.teams[0]] ? "won" : "lost");
  else if (step.kind === "deal" || step.kind === "sweep") sound(step.kind);
}
