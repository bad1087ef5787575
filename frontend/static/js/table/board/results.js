// The panels that say how a hand and a match turned out.
/** @import {Frame, Outcome} from "./frame.js" */
/** @import {Moment} from "./moments.js" */
/** @import {Seating} from "./seating.js" */
import { html, nothing } from "../../vendor/lit-html.js";
import { emblemView } from "./emblems.js";
import { suitIcon } from "./icons.js";
import { handMoment, matchMoment } from "./moments.js";
import { resultWords, scoreWords, winnerWords } from "./words.js";

/** Suits burst from behind the panel, for the best news only. @param {Moment} moment */
function confetti({ sound }) {
  if (sound !== "won" && sound !== "loner-us") return nothing;
  const suits = [..."HSDC".repeat(3)];
  return html`<div class="confetti" aria-hidden="true">${suits.map(suitIcon)}</div>`;
}

/**
 * @param {Frame} frame @param {Outcome} outcome @param {Seating} seating
 * @param {unknown} actions Buttons for what can be done next.
 */
export function handResult(frame, outcome, seating, actions = nothing) {
  const { headline, points, detail } = resultWords(frame, outcome, seating);
  const moment = handMoment(frame, outcome, seating);
  return html`${confetti(moment)}
    <section
      class="result"
      data-moment=${moment.kind}
      data-team=${moment.team ?? nothing}
      aria-label="End of the hand"
    >
      <div class="headline">
        ${emblemView(moment.kind, frame.trump)}
        <h2>${headline} <span>${points}</span></h2>
      </div>
      <p class="detail">${detail}</p>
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
  const moment = matchMoment(winner, seating);
  return html`${confetti(moment)}
    <section
      class="result final"
      data-moment=${moment.kind}
      data-team=${moment.team ?? nothing}
      aria-label="End of the match"
    >
      <div class="headline">
        ${emblemView(moment.kind, frame.trump)}
        <h2>${winnerWords(winner, seating)} <span>${scoreWords(frame.score, seating)}</span></h2>
      </div>
      <p class="detail">${headline} ${points}.</p>
      ${actions}
    </section>`;
}
