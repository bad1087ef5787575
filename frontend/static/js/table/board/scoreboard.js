/** @import {Frame} from "./frame.js" */
/** @import {Goal} from "./goal.js" */
/** @import {Seating} from "./seating.js" */
import { html, nothing } from "../../vendor/lit-html.js";
import { suitName } from "./card-names.js";
import { goalWords } from "./goal.js";
import { suitIcon } from "./icons.js";
import { scoreCardsView } from "./score-cards.js";
import { capital } from "./words.js";

/** A mark for each hand, filled in up to this one. @param {number} hand @param {number} lastHand */
const handMarks = (hand, lastHand) =>
  html`<span class="hand-marks">
    ${Array.from({ length: lastHand }, (_, at) => html`<i ?data-reached=${at < hand}></i>`)}
  </span>`;

/**
 * @param {Frame} frame @param {Seating} seating @param {Goal} [goal]
 * @param {string} [caption] Replaces the goal's words.
 */
export function scoreboard(frame, seating, goal, caption = goal && goalWords(goal)) {
  const target = goal && !goal.lastHand ? goal.target : 0;
  return html`<div
    class="scores"
    role="group"
    aria-label="Score"
    ?data-cards=${target > 0}
    ?data-long=${target > 12}
  >
    ${seating.teams.map(
      (team, row) =>
        html`<div
          class="score"
          data-team=${seating.usOrThem(team)}
          ?data-scored=${Boolean(frame.outcome?.points[team])}
        >
          <span class="team">${seating.teamName(team)}</span>
          <b class="points">${frame.score[team]}</b>
          ${target ? scoreCardsView(frame.score[team], target, "HS"[row]) : nothing}
        </div>`,
    )}
    <span class="progress">
      <span class="caption">${caption}</span
      >${goal?.lastHand ? handMarks(goal.hand, goal.lastHand) : nothing}
    </span>
  </div>`;
}

/** @param {Frame} frame @param {Seating} seating */
export function trumpSign({ trump, maker }, seating) {
  if (trump === null || maker === null)
    return html`<div class="trumps unmade">Trump not named</div>`;
  return html`<div class="trumps">
    ${suitIcon(trump)}
    <b
      >${capital(suitName(trump))}<span class="visually-hidden"
        >${trump === "N" ? "" : " is trump"}, called</span
      ></b
    >
    <span class="caller">by <bdi>${maker === seating.me ? "you" : seating.name(maker)}</bdi></span>
  </div>`;
}
