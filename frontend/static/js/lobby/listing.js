import { capital } from "../table/board/words.js";
import { clockWords, rulesWords } from "../table/summary.js";
import { html } from "../vendor/lit-html.js";
import { shownName } from "../names.js";

/**
 * @typedef {{name: string | null, kind: "human" | "bot" | "open", level?: string, connected: boolean}} Seat
 * @typedef {object} Listing A public table, as the lobby's socket describes it.
 * @property {string} code
 * @property {string} status
 * @property {Seat[]} seats
 * @property {number[]} free_seats
 * @property {string[]} house_rules
 * @property {number | null} turn_seconds
 * @property {boolean} rated
 * @property {number[] | null} score
 * @property {boolean} paused
 * @property {boolean} unattended Nobody has been there for a while.
 */

/** @param {Listing} table */
function headline({ score, free_seats: free, paused }) {
  if (score) return `${paused ? "Paused" : "Playing"}, ${score[0]}–${score[1]}`;
  if (!free.length) return "About to start";
  return `${free.length} ${free.length === 1 ? "seat" : "seats"} open`;
}

/** @param {Seat} seat */
function seatView({ kind, name, level, connected }) {
  if (kind === "open") return html`<li class="open">Open seat</li>`;
  if (kind === "bot") return html`<li class="bot">${capital(`${level} bot`)}</li>`;
  return html`<li class=${connected ? "human" : "away"}>
    <bdi>${shownName(name ?? "")}</bdi>${connected ? "" : " (away)"}
  </li>`;
}

/**
 * Both links stay in place whatever becomes of the table, so neither can slide under a finger or
 * take the focus away with it.
 * @param {Listing} table @param {{gone: boolean, own: boolean}} standing
 */
export function listingView(table, { gone, own }) {
  const { code, seats } = table;
  const joinable = !gone && (own || table.free_seats.length > 0);
  /** @param {string} label @param {string} kind @param {string} fragment @param {boolean} usable */
  const action = (label, kind, fragment, usable) =>
    html`<a
      class="button ${kind}"
      href="/t/${code}/${fragment}"
      aria-describedby="about-${code} seats-${code}"
      .ariaDisabled=${usable ? null : "true"}
      @click=${(/** @type {Event} */ event) => usable || event.preventDefault()}
      >${label}</a
    >`;
  return html`<li class="panel listing ${gone ? "gone" : ""}" data-code=${code}>
    <div id="about-${code}">
      <p><strong>${gone ? "This table is over" : headline(table)}</strong></p>
      <p class="muted">${clockWords(table)}${table.rated ? " · Rated" : ""}</p>
      <p class="muted rules">${rulesWords(table)}</p>
    </div>
    <div class="teams" id="seats-${code}">
      <ul>
        ${seatView(seats[0])}${seatView(seats[2])}
      </ul>
      <span>vs</span>
      <ul>
        ${seatView(seats[1])}${seatView(seats[3])}
      </ul>
    </div>
    <div class="listing-actions">
      ${action(own ? "Return" : joinable || gone ? "Join" : "Full", "primary", own ? "" : "#join", joinable)}
      ${action("Watch", "", "", !gone)}
    </div>
  </li>`;
}
