// Says each step in the live region for screen readers, and plays its sound.
/** @import {Seating} from "./board/seating.js" */
/** @import {Step} from "./board/timeline.js" */
import { cardName } from "./board/card-names.js";
import { handMoment } from "./board/moments.js";
import { stepWords } from "./board/words.js";
import { sound } from "./sound.js";

const LINES_KEPT = 12;

/** @param {string} text */
export function announce(text) {
  const region = document.getElementById("announcer");
  if (!region || !text) return;
  region.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (region.children.length > LINES_KEPT) region.firstElementChild?.remove();
}

/** @param {string} move */
export const playMoveSound = (move) =>
  sound(move === "pass" ? "pass" : /^(call|defend)/.test(move) ? "call" : "card");

/** @param {Step} step @param {Seating} seating @param {boolean} audible */
export function announceStep(step, seating, audible) {
  const { hands, outcome } = step.frame;
  const held = hands[seating.bottom].filter((card) => card !== null).map(cardName);
  const dealt = step.kind === "deal" && held.length ? ` You hold the ${held.join(", ")}.` : "";
  announce(stepWords(step, seating) + dealt);
  if (!audible) return;
  if (step.move) playMoveSound(step.move);
  else if (outcome) sound(handMoment(step.frame, outcome, seating).sound);
  else if (step.kind === "deal" || step.kind === "sweep") sound(step.kind);
}
