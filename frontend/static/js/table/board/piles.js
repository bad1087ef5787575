/** @import {Frame} from "./frame.js" */
/** @import {Seating} from "./seating.js" */
import { html } from "../../vendor/lit-html.js";
import { cardView } from "./card.js";
import { count, tricksWon } from "./words.js";

/** Outlines on the felt show the places of the tricks that win a hand. */
const PLACES = 3;

/** A side's tricks, face down in a row. @param {Frame} frame @param {Seating} seating @param {number} team */
export function pileView(frame, seating, team) {
  const won = tricksWon(frame, team);
  const name = seating.teamName(team);
  return html`<div
    class="pile"
    data-of=${team}
    data-team=${seating.usOrThem(team)}
    role="img"
    aria-label="${name}: ${count(won, "trick")}"
  >
    <span class="taken">${name} <b>${won}</b></span>
    <span class="stack">
      ${Array.from({ length: Math.max(won, PLACES) }, (_, place) =>
        place < won
          ? html`<span class="won">${cardView(null)}</span>`
          : html`<span class="place"></span>`,
      )}
    </span>
  </div>`;
}
