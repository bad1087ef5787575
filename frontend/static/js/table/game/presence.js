// Who has gone, who is back, and who would like a seat, once a match has begun.
/** @import {Screen} from "./screen.js" */
/** @import {Seat, State} from "../../wire.js" */
import { html, nothing } from "../../vendor/lit-html.js";
import { SEATS, Seating, partnerOf } from "../board/seating.js";

/** @param {Seat} occupant */
export function presenceTag({ kind, connected, stand_in: standIn }) {
  if (standIn) return html`<span class="tag absent">Bot playing</span>`;
  return kind === "human" && !connected ? html`<span class="tag absent">Away</span>` : nothing;
}

/** The seats that a spectator could have. @param {State} state */
export function freeSeats({ seat, table }) {
  if (seat !== null) return [];
  return SEATS.filter((at) => {
    const { kind, claimant } = table.seats[at];
    return kind === "open" || (table.joinable && kind === "bot" && !claimant);
  });
}

/** The best of them: opposite a person, if there is one. @param {State} state */
export function bestSeat(state) {
  const free = freeSeats(state);
  return free.find((at) => state.table.seats[partnerOf(at)].kind === "human") ?? free.at(0);
}

/** @param {Screen} screen */
function chooseSeat({ page: { dialog }, state, request }) {
  const seating = new Seating(state.table.seats, null);
  /** @param {number} seat */
  const sit = (seat) => {
    request({ type: "sit", seat });
    dialog.close();
  };
  dialog.open(
    "Take a seat",
    html`<p>You join at the next deal.</p>
      ${freeSeats(state).map(
        (seat) =>
          html`<button type="button" class="button" @click=${() => sit(seat)}>
            <span>Partner <bdi>${seating.name(partnerOf(seat))}</bdi></span>
          </button>`,
      )}`,
  );
}

/** What takes the prompt's place for somebody who is not playing just now, if anything does.
 * @param {Screen} screen */
export function presencePrompt(screen) {
  const { state, request, requested } = screen;
  const { seat, player, table } = state;
  /** @param {string} words @param {string} label @param {() => void} act */
  const offer = (words, label, act) =>
    html`<div class="offer">
      <p>${words}</p>
      <button type="button" class="bid gold" @click=${act}>${label}</button>
    </div>`;
  if (seat !== null) {
    if (!table.seats[seat].stand_in) return null;
    if (requested === "back") return html`<p>Taking your seat back…</p>`;
    return offer("A bot is playing for you.", "I’m back", () => request({ type: "back" }));
  }
  if (table.seats.some(({ claimant }) => claimant?.id === player))
    return offer("You join at the next deal.", "Cancel", () => request({ type: "leave" }));
  if (freeSeats(state).length)
    return offer("There’s room.", "Take a seat", () => chooseSeat(screen));
  return table.paused ? html`<p>Paused until a player comes back</p>` : null;
}
