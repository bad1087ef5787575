// How a hand and a match turned out.
/** @import {Company} from "./board/company.js" */
/** @import {HandRecord, Outcome, View} from "./types.js" */
import { html, nothing } from "../vendor/lit-html.js";
import { resultWords, scoreWords, verdict } from "./board/words.js";

/** @typedef {{hand: HandRecord, outcome: Outcome}} Scored */

/** @param {Scored} scored @param {Company} company @param {{hands: () => void, next: () => void}} act */
export function handResult({ hand, outcome }, company, act) {
  const { headline, points, detail, camp } = resultWords(hand, outcome, company);
  return html`<section class="result" data-camp=${camp ?? nothing} aria-label="End of the hand">
    <h2>${headline} <span>${points}</span></h2>
    <p>${detail}</p>
    <div class="result-actions">
      <button type="button" class="bid pass" @click=${act.hands}>See the hands</button>
      <button type="button" class="bid gold" data-choice @click=${act.next}>Next hand</button>
    </div>
  </section>`;
}

/**
 * @param {Scored} scored @param {View} view @param {Company} company
 * @param {unknown} offers What can be done next.
 */
export function matchResult({ hand, outcome }, { winner, score }, company, offers) {
  const { headline, points } = resultWords(hand, outcome, company);
  return html`<section
    class="result final"
    aria-label="End of the match"
    data-camp=${winner === null ? nothing : company.camp(winner)}
  >
    <h2>${verdict(winner, company)} <span>${scoreWords(score, company)}</span></h2>
    <p>${headline} ${points}.</p>
    ${offers}
  </section>`;
}
