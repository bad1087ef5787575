/** @import {Seating} from "./seating.js" */
/** @import {Frame} from "./frame.js" */
import { html, nothing, repeat } from "../../vendor/lit-html.js";
import { cardView } from "./card.js";
import { faceView } from "./face.js";
import { suitIcon } from "./icons.js";
import { bidWords, count } from "./words.js";

/** A seat's face, in a ring of its team's color. @param {Seating} seating @param {number} seat */
export const avatar = (seating, seat) =>
  html`<span class="avatar" data-team=${seating.usOrThem(seat)} aria-hidden="true"
    >${faceView(seating.seats[seat])}</span
  >`;

/** The face as a button. @param {Seating} seating @param {number} seat @param {() => void} open */
const avatarButton = (seating, seat, open) =>
  html`<button
    type="button"
    class="avatar"
    data-team=${seating.usOrThem(seat)}
    aria-label="About ${seating.name(seat)}"
    aria-haspopup="dialog"
    @click=${open}
  >
    ${faceView(seating.seats[seat])}
  </button>`;

/** @param {Frame} frame @param {number} seat */
export function heldCards(frame, seat) {
  const cards = frame.hands[seat];
  return repeat(
    cards,
    (card, index) => card ?? index,
    (card) => html`<span class="slot">${cardView(card, frame)}</span>`,
  );
}

/** @param {Frame} frame @param {Seating} seating @param {number} seat */
export function bubble(frame, seating, seat) {
  const bid = frame.bids[seat];
  const bidsAgain = frame.turn === seat && frame.trump === null;
  if (!bid || (bidsAgain && (bid.move === "pass" || seat === seating.me))) return nothing;
  return html`<span
    class="bubble ${bid.move === "pass" ? "" : "call"}"
    data-side=${seating.side(seat)}
    >${bidWords(bid, seat === frame.dealer)}</span
  >`;
}

/**
 * @param {Frame} frame @param {Seating} seating @param {number} seat @param {unknown} [extra]
 * @param {() => void} [openMenu] What a tap on the face does.
 */
export function seatView(frame, seating, seat, extra = nothing, openMenu) {
  const side = seating.side(seat);
  const out = frame.sittingOut.includes(seat);
  const cards = frame.hands[seat];
  const turn = frame.turn === seat;
  return html`<div
    class="seat"
    data-side=${side}
    data-seat=${seat}
    ?data-open=${side !== "south" && cards.some(Boolean)}
    ?data-turn=${turn}
    ?data-out=${out}
    role="group"
    aria-label="${seating.name(seat)}, ${count(cards.length, "card")}${turn ? ", on turn" : ""}"
  >
    <span class="portrait">
      ${openMenu ? avatarButton(seating, seat, openMenu) : avatar(seating, seat)}
      ${
        frame.trump && frame.maker === seat
          ? html`<span class="maker" role="img" aria-label="Named trump"
              >${suitIcon(frame.trump)}</span
            >`
          : nothing
      }
      ${frame.dealer === seat ? html`<span class="tag dealer">Dealer</span>` : nothing}
    </span>
    <span class="plate">
      <bdi class="name">${seating.who(seat)}</bdi>
      <span class="tags">
        ${seating.seats[seat].kind === "bot" ? html`<span class="visually-hidden">Bot</span>` : nothing}
        ${frame.loners.includes(seat) ? html`<span class="tag alone">Alone</span>` : nothing}
        ${out ? html`<span class="tag">Sitting out</span>` : nothing} ${extra}
      </span>
    </span>
    ${
      side === "south"
        ? nothing
        : html`<span
              class="held ${cards.some(Boolean) ? "face-up" : "face-down"}"
              data-count=${cards.length}
              >${heldCards(frame, seat)}</span
            >${bubble(frame, seating, seat)}`
    }
  </div>`;
}
