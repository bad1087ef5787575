// Who has gone, who is back, and who would like a seat, once a match has begun.
/** @import {Screen} from "./screen.js" */
/** @import {Page} from "../page.js" */
import { html, nothing } from "../../vendor/lit-html.js";
import { Seating, partnerOf } from "../board/seating.js";
import { freeSeats, hasClaim, isKeptForMe, whyNoSeat } from "../people/vacancies.js";
import { shortName, stalledSeat } from "../people/words.js";

/** A seat has room for one such tag, so this is the one that matters most.
 * @param {Screen} screen @param {number} seat */
export function presenceTag({ state: { table, player }, view, seats, step }, seat) {
  const occupant = seats[seat];
  /** @param {unknown} words */
  const tag = (words, style = "absent") => html`<span class="tag ${style}">${words}</span>`;
  if (table.status === "finished") {
    // The seats are drawn as they were played, and their people may have moved or left since.
    const now = table.seats.find((each) => each.player === occupant.player);
    const gone = occupant.kind === "human" && occupant.player !== player && !now?.connected;
    return gone ? tag("Gone") : nothing;
  }
  const { kind, connected, stand_in: standIn, claimant, nudged, hints } = occupant;
  if (standIn) return tag("Bot playing");
  if (kind === "human" && !connected) return tag("Away");
  if (claimant)
    return tag(
      html`Next: <bdi>${claimant.id === player ? "you" : shortName(claimant)}</bdi>`,
      "next",
    );
  if (nudged) return tag("Nudged");
  const seen = seats.some((each) => each.kind === "human" && each !== occupant);
  if (!hints || !seen || step.number !== view.hand_number) return nothing;
  return tag(hints > 1 ? `${hints} hints` : "Took a hint", "hinted");
}

/** @param {Page} page */
function chooseSeat(page) {
  page.openLive("Take a seat", (state) => {
    const { seats, status, visibility } = state.table;
    const seating = new Seating(seats, null);
    const free = freeSeats(state);
    if (state.seat !== null || hasClaim(state)) return null;
    if (!free.length) return html`<p>${whyNoSeat(state)}</p>`;
    /** @param {number} seat */
    const choice = (seat) => {
      const sit = () => page.request({ type: "sit", seat }, { close: true });
      const { kept_for: keptFor } = seats[seat];
      const partner = seats[partnerOf(seat)].claimant?.name ?? seating.name(partnerOf(seat));
      return html`<button type="button" class="button" @click=${() => page.name.saveThen(sit)}>
        <span
          >Partner
          <bdi>${partner}</bdi>
          ${keptFor ? html`(in <bdi>${shortName(keptFor)}</bdi>’s seat)` : nothing}</span
        >
      </button>`;
    };
    return html`<p>You join at the next ${status === "playing" ? "deal" : "match"}.</p>
      ${visibility === "private" ? page.name.view() : nothing} ${free.map(choice)}`;
  });
}

/** @param {unknown} words @param {string} label @param {() => void} act */
const offer = (words, label, act, style = "gold") =>
  html`<div class="offer">
    <p>${words}</p>
    <button type="button" class="bid ${style}" @click=${act}>${label}</button>
  </div>`;

/** The table waits for someone: first a nudge, and then a bot. @param {Screen} screen */
function stalledPrompt({ state, seating, request, playback }) {
  const seat = stalledSeat(state);
  if (seat === null || !playback.caughtUp) return null;
  const name = html`<bdi>${seating.shortName(seat)}</bdi>`;
  return state.table.seats[seat].nudged
    ? offer("No answer?", "Have a bot play", () => request({ type: "stand_in", seat }))
    : offer(html`Waiting for ${name}`, "Nudge", () => request({ type: "nudge", seat }));
}

/** @param {Screen} screen */
function spectatorPrompt({ page, state, request, leftOut }) {
  const { status, rematch, bell } = state.table;
  if (status === "finished" && !rematch) return null;
  if (leftOut) return html`<p class="no-seat">You can’t sit in this match. You can watch.</p>`;
  if (bell) return html`<p class="no-seat">This is the last hand. You can watch.</p>`;
  if (hasClaim(state))
    return offer("You join at the next deal.", "Cancel", () => request({ type: "leave" }), "pass");
  const free = freeSeats(state);
  const seat = free.find((at) => isKeptForMe(state, at));
  if (seat !== undefined)
    return offer("Your seat is kept.", "Sit back down", () => request({ type: "sit", seat }));
  if (free.length) return offer("There’s room for you.", "Take a seat", () => chooseSeat(page));
  if (state.table.paused) return html`<p>Paused until a player comes back</p>`;
  // Someone who chose to watch a public table needs no reason, unless they have lost a seat there.
  const { visibility, removed, seats } = state.table;
  const people = [...removed, ...seats.map((each) => each.kept_for)];
  const expected = visibility === "private" || people.some((each) => each?.id === state.player);
  return expected ? html`<p class="no-seat">${whyNoSeat(state)}</p>` : null;
}

/** What takes the prompt's place when somebody is not playing just now, if anything does.
 * @param {Screen} screen */
export function presencePrompt(screen) {
  const { state, request, requested } = screen;
  if (state.seat === null) return stalledPrompt(screen) ?? spectatorPrompt(screen);
  if (!state.table.seats[state.seat].stand_in) return stalledPrompt(screen);
  if (requested === "back") return html`<p>Taking your seat back…</p>`;
  return offer("A bot is playing for you.", "I’m back", () => request({ type: "back" }));
}
