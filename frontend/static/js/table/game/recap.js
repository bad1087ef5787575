// The dialog that shows the last trick, or all the cards of the last hand.
/** @import {Seating} from "../board/seating.js" */
/** @import {Scored} from "./results.js" */
/** @import {Step} from "../board/timeline.js" */
/** @import {Trick, View} from "../types.js" */
import { html, nothing } from "../../vendor/lit-html.js";
import { cardView } from "../board/card.js";
import { arrange } from "../board/deck.js";
import { resultWords } from "../board/words.js";
import { afterSwap } from "../board/timeline.js";

/**
 * The last trick while there is one, and between times the last hand.
 * @param {Step} step @param {View} view @param {Seating} seating
 */
export function recap({ frame, scored }, { previous: hand, outcome }, seating) {
  const trick = frame.tricks.at(-1);
  const taken = trick && lastTrick(trick, frame.trump, seating);
  if (taken && !scored) return { title: "Last trick", content: taken };
  // The server may have scored the hand that is still being shown, which would spoil its end.
  const last =
    scored ?? (hand && outcome && hand.dealer !== frame.dealer ? { hand, outcome } : null);
  if (!last) return null;
  const content = html`${allHands(last, seating)}${
    taken
      ? html`<h3>Last trick</h3>
          ${taken}`
      : nothing
  }`;
  return { title: "Last hand", content };
}

/** @param {Trick} trick @param {string | null} trump @param {Seating} seating */
function lastTrick({ plays, winner }, trump, seating) {
  return html`<ol class="last-trick">
      ${plays.map(
        ({ seat, card }) =>
          html`<li ?data-takes=${seat === winner}>
            ${cardView(card, trump)}<bdi>${seating.who(seat)}</bdi>
          </li>`,
      )}
    </ol>
    <p>${seating.who(plays[0].seat)} led. <b>${seating.who(winner)} took it.</b></p>`;
}

/** All four hands as they were played, and the cards that nobody held. @param {Scored} scored @param {Seating} seating */
function allHands({ hand, outcome }, seating) {
  const { headline, points, detail } = resultWords(hand, outcome, seating);
  const buried = hand.moves.find(({ move }) => move.startsWith("discard "))?.move.split(" ")[1];
  const swap = hand.moves.find(({ move }) => move.startsWith("swap "));
  const kitty = swap ? [...swap.move.split(" ").slice(1), ...hand.kitty.slice(3)] : hand.kitty;
  /** @param {number} seat */
  const held = (seat) => {
    const five =
      swap?.seat === seat ? afterSwap(hand.hands[seat], swap.move, hand.kitty) : hand.hands[seat];
    const cards = buried && seat === hand.dealer ? [...five, hand.upcard] : five;
    return cards.filter((card) => card !== null).filter((card) => card !== buried);
  };
  /** @param {number} seat */
  const roles = (seat) =>
    [
      seat === hand.dealer && "Dealer",
      seat === outcome.maker && "Maker",
      seat === swap?.seat && "Swapped",
      outcome.sitting_out.includes(seat) && "Sat out",
    ]
      .filter(Boolean)
      .join(" · ");
  /** @param {string} name @param {string} note @param {string[]} cards */
  const row = (name, note, cards) =>
    html`<li>
      <span class="holder"><bdi>${name}</bdi><small>${note}</small></span>
      <span class="spread">${cards.map((card) => cardView(card, outcome.trump))}</span>
    </li>`;
  return html`<p><b>${headline} ${points}.</b> ${detail}</p>
    <ul class="all-hands">
      ${seating.around.map((seat) => row(seating.who(seat), roles(seat), arrange(held(seat), outcome.trump)))}
      ${row("Kitty", buried ? "Buried card first" : "Turned card first", [buried ?? hand.upcard, ...kitty])}
    </ul>`;
}
