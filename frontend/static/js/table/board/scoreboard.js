/** @import {Seating} from "./seating.js" */
/** @import {Frame} from "./frame.js" */
import { html } from "../../vendor/lit-html.js";
import { suitName } from "./card-names.js";
import { suitIcon } from "./icons.js";
import { capital, count, tricksWon } from "./words.js";

/** @param {Frame} frame @param {Seating} seating */
export function scoreboard(frame, seating) {
  return html`<div class="scores" role="group" aria-label="Score">
    ${seating.teams.map(
      (team) =>
        html`<div class="score" data-team=${seating.usOrThem(team)}>
          <span class="team">${seating.teamName(team)}</span>
          <b class="points">${frame.score[team]}</b>
          <span class="taken">${count(tricksWon(frame, team), "trick")}</span>
        </div>`,
    )}
  </div>`;
}

/** @param {Frame} frame @param {Seating} seating */
export function trumpSign({ trump, maker }, seating) {
  if (trump === null || maker === null)
    return html`<div class="trumps unmade">Trumps not made</div>`;
  return html`<div class="trumps">
    ${suitIcon(trump)}
    <b
      >${capital(suitName(trump))}<span class="visually-hidden"
        >${trump === "N" ? "" : " are trumps"}, called</span
      ></b
    >
    <span class="caller">by <bdi>${maker === seating.me ? "you" : seating.name(maker)}</bdi></span>
  </div>`;
}
