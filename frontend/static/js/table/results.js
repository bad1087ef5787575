// How a trick, a hand and a match turned out.
/** @import {Company} from "./board/company.js" */
/** @import {HandRecord, Outcome, Trick, View} from "./types.js" */
import { html, nothing } from "../vendor/lit-html.js";
import { cardView } from "./board/card.js";
import { arrange } from "./board/deck.js";
import { resultWords, scoreWords, verdict } from "./board/words.js";
import { afterSwap } from "./story.js";

/** @typedef {{hand: HandRecord, outcome: Outcome}} Scored */

/** @param {Scored} scored @param {Company} company @param {{hands: () => void, next: () => void}} act */
export function handResult({ hand, outcome }, company, act) {
  const { headline, points, detail, camp } = resultWords(hand, outcome, company);
  return html`<section class="result" data-camp=${camp ?? nothing} aria-label="End of the hand">
    <h2>${headline} <span>${points}</span></h2>
    <p>${detail}</p>
    <div class="result-actions">
      <button type="button" class="bid pass" @click=${act.hands}>See the hands</button>
      <button type="button" class="bid gold" data-choice @click=${act.next}>Next hand</button>
    </div>
  </section>`;
}

/**
 * @param {Scored} scored @param {View} view @param {Company} company
 * @param {unknown} offers What can be done next.
 */
export function matchResult({ hand, outcome }, { winner, score }, company, offers) {
  const { headline, points } = resultWords(hand, outcome, company);
  return html`<section class="result final" aria-label="End of the match"
    data-camp=${winner === null ? nothing : company.camp(winner)}>
    <h2>${verdict(winner, company)} <span>${scoreWords(score, company)}</span></h2>
    <p>${headline} ${points}.</p>
    ${offers}
  </section>`;
}

/** @param {Trick} trick @param {string | null} trump @param {Company} company */
export function lastTrick({ plays, winner }, trump, company) {
  return html`<ol class="last-trick">
      ${plays.map(
        ({ seat, card }) => html`<li ?data-takes=${seat === winner}>
          ${cardView(card, trump)}<bdi>${company.who(seat)}</bdi>
        </li>`,
      )}
    </ol>
    <p>${company.who(plays[0].seat)} led. <b>${company.who(winner)} took it.</b></p>`;
}

/** All four hands as they were played, and the cards that nobody held. @param {Scored} scored @param {Company} company */
export function allHands({ hand, outcome }, company) {
  const { headline, points, detail } = resultWords(hand, outcome, company);
  const buried = hand.moves.find(({ move }) => move.startsWith("discard "))?.move.split(" ")[1];
  const swap = hand.moves.find(({ move }) => move.startsWith("swap "));
  const kitty = swap ? [...swap.move.split(" ").slice(1), ...hand.kitty.slice(3)] : hand.kitty;
  /** @param {number} seat */
  const held = (seat) => {
    const five = swap?.seat === seat ? afterSwap(hand.hands[seat], swap.move, hand.kitty) : hand.hands[seat];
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
  const row = (name, note, cards) => html`<li>
    <span class="holder"><bdi>${name}</bdi><small>${note}</small></span>
    <span class="spread">${cards.map((card) => cardView(card, outcome.trump))}</span>
  </li>`;
  return html`<p><b>${headline} ${points}.</b> ${detail}</p>
    <ul class="all-hands">
      ${company.around.map((seat) => row(company.who(seat), roles(seat), arrange(held(seat), outcome.trump)))}
      ${row("Kitty", buried ? "Buried card first" : "Turned card first", [buried ?? hand.upcard, ...kitty])}
    </ul>`;
}
