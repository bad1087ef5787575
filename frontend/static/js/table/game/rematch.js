// The buttons and links under a match's result, with who wants a rematch.
/** @import {Screen} from "./screen.js" */
/** @import {State, Table} from "../../wire.js" */
import { html, nothing } from "../../vendor/lit-html.js";
import { Seating } from "../board/seating.js";
import { goBackView } from "../go-back.js";
import { rematchWords, undecided } from "../people/words.js";
import { fromTable, originLink } from "./links.js";

/** Each player's wins at this table. They are not by team, since partners change. @param {State} state @param {Seating} seating */
function tally({ table }, seating) {
  if (table.matches_played < 2) return nothing;
  const wins = seating.around
    .filter((seat) => table.seats[seat].kind === "human")
    .map(
      (seat) => html`<span><bdi>${seating.shortWho(seat)}</bdi> ${table.seats[seat].wins}</span>`,
    );
  return html`<p class="tally">Won, of ${table.matches_played} matches: ${wins}</p>`;
}

/** A table with no rematch leads back to whatever it belongs to. @param {Table} table */
function wayBack(table) {
  const link = originLink(table);
  return html`<div class="result-actions">
      <a class="bid pass" href="/">Home</a>
      ${link ? html`<a class="bid gold" data-choice href=${link.url}>${link.label}</a>` : nothing}
    </div>
    ${goBackView(table)}`;
}

/** @param {Screen} screen */
export function afterMatch({ state, request, requested, rematchDropped: dropped }) {
  const { seat, match, is_host: isHost, table } = state;
  if (!table.rematch) return wayBack(table);
  const seating = new Seating(table.seats, seat);
  const others = seating.around.filter((at) => at !== seat && table.seats[at].connected);
  const sending = requested === "rematch";
  const asked = seat !== null && table.seats[seat].wants_rematch;
  /** @param {string} type @param {string} label */
  const button = (type, label, style = "pass") =>
    html`<button
      type="button"
      class="bid ${style}"
      ?data-choice=${type === "rematch"}
      @click=${() => request({ type })}
    >
      ${label}
    </button>`;

  return html`${tally(state, seating)}
    <p class="standing" role="status">${rematchWords(state, { sending, dropped })}</p>
    <div class="result-actions">
      <a class="bid pass" href=${table.origin?.url ?? "/"}>${table.origin ? "Back" : "Home"}</a>
      <a class="bid pass" href=${fromTable(`/matches/${match}/review/`, table)}>Review</a>
      ${seat !== null && !asked && !sending ? button("rematch", "Play again", "gold") : nothing}
      ${asked && (isHost || table.stalled) && undecided(state).length ? button("start", "Start now", "gold") : nothing}
    </div>
    <div class="result-links">
      <a href=${fromTable(`/matches/${match}/`, table)}>Score sheet</a>
      <a href=${fromTable(`/fair/?match=${match}`, table)}>Check the deals</a>
      ${isHost && others.length ? html`<button type="button" @click=${() => request({ type: "swap_partners" })}>Swap partners</button>` : nothing}
    </div>`;
}
