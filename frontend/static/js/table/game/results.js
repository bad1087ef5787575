// How a hand and a match turned out.
/** @import {Seating} from "../board/seating.js" */
/** @import {HandRecord, Outcome, View} from "../types.js" */
import { html, nothing } from "../../vendor/lit-html.js";
import { resultWords, scoreWords, verdict } from "../board/words.js";

/** @typedef {{hand: HandRecord, outcome: Outcome}} Scored */

/** @param {Scored} scored @param {Seating} seating @param {{hands: () => void, next: () => void}} act */
export function handResult({ hand, outcome }, seating, act) {
  const { headline, points, detail, scorer } = resultWords(hand, outcome, seating);
  return html`<section class="result" data-team=${scorer ?? nothing} aria-label="End of the hand">
    <h2>${headline} <span>${points}</span></h2>
    <p>${detail}</p>
    <div class="result-actions">
      <button type="button" class="bid pass" @click=${act.hands}>See the hands</button>
      <button type="button" class="bid gold" data-choice @click=${act.next}>Next hand</button>
    </div>
  </section>`;
}

/**
 * @param {Scored} scored @param {View} view @param {Seating} seating
 * @param {unknown} offers What can be done next.
 */
export function matchResult({ hand, outcome }, { winner, score }, seating, offers) {
  const { headline, points } = resultWords(hand, outcome, seating);
  return html`<section
    class="result final"
    aria-label="End of the match"
    data-team=${winner === null ? nothing : seating.usOrThem(winner)}
  >
    <h2>${verdict(winner, seating)} <span>${scoreWords(score, seating)}</span></h2>
    <p>${headline} ${points}.</p>
    ${offers}
  </section>`;
}
