/** @import {Seating} from "./seating.js" */
/** @import {Frame} from "./frame.js" */
import { html, nothing, repeat } from "../../vendor/lit-html.js";
import { cardView } from "./card.js";
import { cardName } from "./card-names.js";
import { suitIcon } from "./icons.js";
import { pileView } from "./piles.js";
import { scoreboard, trumpSign } from "./scoreboard.js";
import { bubble, heldCards, seatView } from "./seat.js";

/**
 * What the board's owner may lay on it. The board itself only draws a frame.
 * @typedef {object} Slots
 * @property {unknown} [menu] The top corner.
 * @property {import("./goal.js").Goal} [goal] How far the match goes.
 * @property {string} [progress] A word or two by the score, in place of the goal's.
 * @property {unknown} [middle] Over the felt: bidding buttons, results.
 * @property {unknown} [prompt] The line above the hand.
 * @property {unknown} [aside] One round button, after the tools.
 * @property {unknown} [hand] Replaces the bottom seat's cards.
 * @property {unknown} [tools] Up to two buttons, beside the bottom seat.
 * @property {(seat: number) => unknown} [tags] More tags for a seat.
 * @property {(seat: number) => (() => void) | undefined} [seatMenu] What a tap on a face does.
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

/** The turned card. Once it is turned down, a marker on its back gives its suit. @param {Frame} frame */
function kittyView({ kitty, upcard }) {
  if (kitty === "gone") return nothing;
  const down = kitty === "down";
  return html`<div
    class="kitty"
    data-lies=${kitty}
    role="group"
    aria-label=${down ? `Turned down: the ${cardName(upcard)}` : "Turned up"}
  >
    <span class="stock">${cardView(null)}</span>
    <span class="slot">${cardView(down ? null : upcard)}</span>
    ${down ? html`<span class="reminder">${suitIcon(upcard[1])}Turned down</span>` : nothing}
  </div>`;
}

/** Which of the three layouts the middle of the table has. @param {Frame} frame */
function stageOf({ outcome, phase }) {
  if (outcome) return "result";
  return phase === "play" ? "play" : "bidding";
}

/** @param {Frame} frame @param {Seating} seating @param {Slots} [slots] */
export function boardView(frame, seating, slots = {}) {
  const { bottom } = seating;
  const [south, ...others] = seating.around.map((seat) =>
    seatView(frame, seating, seat, slots.tags?.(seat), slots.seatMenu?.(seat)),
  );
  return html`<div class="scene">
    <div
      class="board"
      data-phase=${frame.phase ?? "over"}
      data-stage=${stageOf(frame)}
      ?data-played-out=${frame.outcome !== null && frame.maker !== null}
    >
      <div class="tabletop"></div>
      <div class="rail">
        ${scoreboard(frame, seating, slots.goal, slots.progress)} ${trumpSign(frame, seating)}
        <div class="corner-menu">${slots.menu}</div>
      </div>
      ${others}
      <div class="felt-center">
        <div class="played">
          ${kittyView(frame)} ${trickView(frame, seating)} ${bubble(frame, seating, bottom)}
        </div>
        <div class="middle">${slots.middle}</div>
      </div>
      ${seating.teams.map((team) => pileView(frame, seating, team))}
      <div class="prompt">${slots.prompt}</div>
      <div
        class="hand"
        role="group"
        data-count=${frame.hands[bottom].length}
        ?data-out=${frame.sittingOut.includes(bottom)}
        aria-label=${seating.me !== bottom ? `${seating.name(bottom)}’s cards` : "Your cards"}
      >
        ${slots.hand ?? heldCards(frame, bottom)}
      </div>
      <div class="foot">
        ${south}
        <div class="tools">
          ${slots.tools}
          <div class="aside">${slots.aside}</div>
        </div>
      </div>
    </div>
    <div class="in-flight" aria-hidden="true"></div>
  </div>`;
}
