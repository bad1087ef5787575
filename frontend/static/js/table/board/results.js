// The panels that say how a hand and a match turned out.
/** @import {Frame, Outcome} from "./frame.js" */
/** @import {Seating} from "./seating.js" */
import { html, nothing } from "../../vendor/lit-html.js";
import { resultWords, scoreWords, winnerWords } from "./words.js";

/**
 * @param {Frame} frame @param {Outcome} outcome @param {Seating} seating
 * @param {unknown} actions Buttons for what can be done next.
 */
export function handResult(frame, outcome, seating, actions = nothing) {
  const { headline, points, detail, scorer } = resultWords(frame, outcome, seating);
  return html`<section class="result" data-team=${scorer ?? nothing} aria-label="End of the hand">
    <h2>${headline} <span>${points}</span></h2>
    <p>${detail}</p>
    ${actions}
  </section>`;
}

/**
 * @param {Frame} frame @param {Outcome} outcome The last hand's. @param {Seating} seating
 * @param {number | null} winner
 * @param {unknown} actions Buttons for what can be done next.
 */
export function matchResult(frame, outcome, seating, winner, actions) {
  const { headline, points } = resultWords(frame, outcome, seating);
  return html`<section
    class="result final"
    aria-label="End of the match"
    data-team=${winner === null ? nothing : seating.usOrThem(winner)}
  >
    <h2>${winnerWords(winner, seating)} <span>${scoreWords(frame.score, seating)}</span></h2>
    <p>${headline} ${points}.</p>
    ${actions}
  </section>`;
}
