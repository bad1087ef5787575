// The dialog that shows the last trick, or all the cards of the last hand.
/** @import {Trick} from "../../wire.js" */
/** @import {Frame, Outcome} from "../board/frame.js" */
/** @import {Seating} from "../board/seating.js" */
/** @import {LiveStep} from "./playback.js" */
import { html, nothing } from "../../vendor/lit-html.js";
import { cardView } from "../board/card.js";
import { resultWords } from "../board/words.js";

/**
 * The last trick while there is one, and otherwise the last hand.
 * @param {LiveStep} step @param {Seating} seating
 * @param {(title: string, content: unknown) => void} open Shows another page of the dialog.
 */
export function recap({ frame, previousHand }, seating, open) {
  const trick = frame.tricks.at(-1);
  const taken = trick && lastTrick(trick, frame, seating);
  const scored = frame.outcome ? frame : previousHand;
  const hand = scored?.outcome && allHands(scored, scored.outcome, seating);
  if (!taken) return hand ? { title: "Last hand", content: hand } : null;
  if (frame.outcome)
    return {
      title: "Last hand",
      content: html`${hand}
        <h3>Last trick</h3>
        ${taken}`,
    };
  const earlier = html`<button type="button" class="button" @click=${() => open("Last hand", hand)}>
    See the last hand
  </button>`;
  return { title: "Last trick", content: html`${taken}${hand ? earlier : nothing}` };
}

/** @param {Trick} trick @param {Frame} frame @param {Seating} seating */
function lastTrick({ plays, winner }, frame, seating) {
  return html`<ol class="last-trick">
      ${plays.map(
        ({ seat, card }) =>
          html`<li ?data-takes=${seat === winner}>
            ${cardView(card, frame)}<bdi>${seating.who(seat)}</bdi>
          </li>`,
      )}
    </ol>
    <p>${seating.who(plays[0].seat)} led. <b>${seating.who(winner)} took it.</b></p>`;
}

/**
 * All four hands as they were played, and the cards that nobody held.
 * @param {Frame} frame @param {Outcome} outcome @param {Seating} seating
 */
function allHands(frame, outcome, seating) {
  const { headline, points, detail } = resultWords(frame, outcome, seating);
  const { played, buried, left_over: leftOver } = outcome;
  /** @param {number} seat */
  const roles = (seat) =>
    [
      seat === frame.dealer && "Dealer",
      seat === frame.maker && "Maker",
      seat === frame.farmer && "Swapped",
      frame.sittingOut.includes(seat) && "Sat out",
    ]
      .filter(Boolean)
      .join(" · ");
  /** @param {string} name @param {string} note @param {string[]} cards */
  const row = (name, note, cards) =>
    html`<li>
      <span class="holder"><bdi>${name}</bdi><small>${note}</small></span>
      <span class="spread">${cards.map((card) => cardView(card, frame))}</span>
    </li>`;
  return html`<p><b>${headline} ${points}.</b> ${detail}</p>
    <ul class="all-hands">
      ${seating.around.map((seat) => row(seating.who(seat), roles(seat), played[seat]))}
      ${row("Kitty", buried ? "Discard first" : "Turned card first", [buried ?? frame.upcard, ...leftOver])}
    </ul>`;
}
