// A side's score as the pips of a few cards, as the six and the four keep it at a real table.
import { html, svg } from "../../vendor/lit-html.js";
import { scoreCards } from "./goal.js";
import { SUIT_PATHS } from "./icons.js";

/** The middle of each pip, on a card that lies on its side. @type {Record<number, number[][]>} */
// prettier-ignore
const PIPS = {
  1: [[17, 12]],
  2: [[9, 12], [25, 12]],
  3: [[7, 12], [17, 12], [27, 12]],
  4: [[9, 7], [9, 17], [25, 7], [25, 17]],
  5: [[7, 7], [7, 17], [17, 12], [27, 7], [27, 17]],
  6: [[7, 7], [7, 17], [17, 7], [17, 17], [27, 7], [27, 17]],
};
const CARD = { width: 34, height: 24, gap: 2, pip: 9 };

/** One pip is filled in for each point. @param {number} points @param {number} target @param {string} suit */
export function scoreCardsView(points, target, suit) {
  const { width, height, gap, pip } = CARD;
  const cards = scoreCards(target);
  return html`<svg
    class="score-cards"
    viewBox="0 0 ${cards.length * (width + gap) - gap} ${height}"
    preserveAspectRatio="xMinYMid"
    aria-hidden="true"
  >
    ${cards.map(
      (pips, card) =>
        svg`<g transform="translate(${card * (width + gap)})">
          <rect width=${width} height=${height} rx="3" />
          ${PIPS[pips].map(
            ([x, y], at) =>
              svg`<path
                d=${SUIT_PATHS[suit]}
                transform="translate(${x - pip / 2} ${y - pip / 2}) scale(${pip / 100})"
                ?data-scored=${card * cards[0] + at < points}
              />`,
          )}
        </g>`,
    )}
  </svg>`;
}
