/** @import {Seating} from "./seating.js" */
/** @import {Frame} from "./frame.js" */
import { html, nothing, repeat } from "../../vendor/lit-html.js";
import { cardView } from "./card.js";
import { scoreboard, trumpSign } from "./scoreboard.js";
import { bubble, heldCards, seatView } from "./seat.js";

/**
 * What the board's owner may lay on it. The board itself only draws a frame.
 * @typedef {object} Slots
 * @property {unknown} [menu] The top corner.
 * @property {string} [progress] Under the score.
 * @property {unknown} [middle] Over the felt: bidding buttons, results.
 * @property {unknown} [prompt] The line above the hand.
 * @property {unknown} [aside] At the end of that line.
 * @property {unknown} [hand] Replaces the bottom seat's cards.
 * @property {unknown} [tools] Beside the bottom seat.
 * @property {(seat: number) => unknown} [tags] More tags for a seat.
 */

/** @param {Frame} frame @param {Seating} seating */
function trickView(frame, seating) {
  return html`<div class="trick" role="group" aria-label="This trick">
    ${repeat(
      frame.trick,
      (play) => play.card,
      ({ seat, card }) =>
        html`<span
          class="slot"
          data-side=${seating.side(seat)}
          data-by=${seat}
          ?data-takes=${seat === frame.taker}
        >
          <span class="visually-hidden">${seating.who(seat)}:</span>${cardView(card, frame)}
        </span>`,
    )}
  </div>`;
}

/** @param {Frame} frame */
function kittyView({ kitty, upcard }) {
  if (kitty === "gone") return nothing;
  return html`<div
    class="kitty"
    data-lies=${kitty}
    role="group"
    aria-label=${kitty === "up" ? "Turned up" : "Turned down"}
  >
    ${cardView(null)}<span class="slot">${cardView(upcard)}</span>
    ${kitty === "down" ? html`<span class="tag">Turned down</span>` : nothing}
  </div>`;
}

/** @param {Frame} frame @param {Seating} seating @param {Slots} [slots] */
export function boardView(frame, seating, slots = {}) {
  const { bottom } = seating;
  return html`<div class="board" data-phase=${frame.phase ?? "over"}>
    ${scoreboard(frame, seating)} ${trumpSign(frame, seating)}
    ${slots.progress ? html`<span class="tag progress">${slots.progress}</span>` : nothing}
    ${seating.around.map((seat) => seatView(frame, seating, seat, slots.tags?.(seat)))}
    <div class="middle">
      ${kittyView(frame)} ${trickView(frame, seating)} ${bubble(frame, seating, bottom)}
      ${slots.middle}
    </div>
    <div class="prompt">${slots.prompt}</div>
    <div class="aside">${slots.aside}</div>
    <div
      class="hand"
      role="group"
      ?data-out=${frame.sittingOut.includes(bottom)}
      aria-label=${seating.me !== bottom ? `${seating.name(bottom)}’s cards` : "Your cards"}
    >
      ${slots.hand ?? heldCards(frame, bottom)}
    </div>
    <div class="tools">${slots.tools}</div>
    <div class="corner-menu">${slots.menu}</div>
    <div class="in-flight" aria-hidden="true"></div>
  </div>`;
}
