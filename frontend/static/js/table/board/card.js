/** @import {Frame} from "./frame.js" */
import { html, nothing } from "../../vendor/lit-html.js";
import { spokenName } from "./card-names.js";
import { suitIcon } from "./icons.js";

/**
 * A card, or its back for null. The left bower is marked with the trump suit.
 * @param {string | null} card
 * @param {Pick<Frame, "trump" | "bowers">} [frame]
 */
export function cardView(card, { trump, bowers } = { trump: null, bowers: {} }) {
  if (card === null) return html`<span class="playing-card back"></span>`;
  const [rank, suit] = card;
  return html`<span
    class="playing-card"
    data-face=${card}
    data-suit=${suit}
    role="img"
    aria-label=${spokenName(card, bowers)}
  >
    <span class="rank" data-rank=${rank === "T" ? "10" : rank}></span>
    <span class="corner">${suitIcon(suit)}</span>
    ${
      "JQK".includes(rank)
        ? html`<span class="court"></span>`
        : html`<span class="pip">${suitIcon(suit)}</span>`
    }
    ${
      trump && bowers[card] === "left"
        ? html`<span class="bower">${suitIcon(trump)}</span>`
        : nothing
    }
  </span>`;
}
