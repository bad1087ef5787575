/** @import {Frame} from "./frame.js" */
import { html, nothing } from "../../vendor/lit-html.js";
import { spokenName } from "./card-names.js";
import { suitIcon } from "./icons.js";

/** How many pips a card has, if its rank does not say. B is the joker. @type {Record<string, number>} */
const PIPS = { A: 1, K: 2, Q: 2, J: 2, B: 0 };

/**
 * A card, or its back for null. The left bower is marked with the trump suit.
 * templates/parts/card.html draws the same card on the server, and cards.css lays out both.
 * @param {string | null} card
 * @param {Pick<Frame, "trump" | "bowers">} [frame]
 */
export function cardView(card, { trump, bowers } = { trump: null, bowers: {} }) {
  if (card === null) return html`<span class="playing-card back"></span>`;
  const rank = card[0].replace("T", "10");
  const pip = suitIcon(card[1]);
  const index = html`<span class="card-index" data-rank=${rank}>${pip}</span>`;
  const seal = bowers[card] === "left" ? trump : null;
  return html`<span
    class="playing-card"
    data-face=${card}
    data-suit=${card[1]}
    ?data-left-bower=${seal}
    role="img"
    aria-label=${spokenName(card, bowers)}
  >
    <span class="card-print">
      <span
        class="card-art"
        data-rank=${rank}
        ?data-pips=${!(rank in PIPS)}
        ?data-figure=${"JQKB".includes(rank)}
        >${Array(PIPS[rank] ?? Number(rank)).fill(pip)}</span
      >
      ${index}${index} ${seal ? html`<span class="card-seal">${suitIcon(seal)}</span>` : nothing}
    </span>
  </span>`;
}
