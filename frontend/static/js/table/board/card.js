import { html, nothing } from "../../vendor/lit-html.js";
import { bower, spokenName } from "./deck.js";
import { suitIcon } from "./icons.js";

/**
 * A card, or its back for null. The left bower wears the suit that it now belongs to.
 * @param {string | null} card
 * @param {string | null} [trump]
 */
export function cardView(card, trump = null) {
  if (card === null) return html`<span class="playing-card back"></span>`;
  const [rank, suit] = card;
  return html`<span
    class="playing-card"
    data-face=${card}
    data-suit=${suit}
    role="img"
    aria-label=${spokenName(card, trump)}
  >
    <span class="rank" data-rank=${rank === "T" ? "10" : rank}></span>
    <span class="corner">${suitIcon(suit)}</span>
    ${
      "JQK".includes(rank)
        ? html`<span class="court"></span>`
        : html`<span class="pip">${suitIcon(suit)}</span>`
    }
    ${
      trump && bower(card, trump) === "left"
        ? html`<span class="bower">${suitIcon(trump)}</span>`
        : nothing
    }
  </span>`;
}
