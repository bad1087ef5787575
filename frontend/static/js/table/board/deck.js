// How cards are named and held. Nothing here decides what may be played, or what wins.

/** @type {Record<string, string>} */
const SUITS = { S: "spades", H: "hearts", C: "clubs", D: "diamonds", N: "no trumps" };
/** @type {Record<string, string>} */
const RANKS = { T: "10", J: "jack", Q: "queen", K: "king", A: "ace" };
const SUIT_ORDER = "SHCD";
const RANK_ORDER = "AKQJT987";
export const JOKER = "BB";

/** @param {string} suit */
export const suitName = (suit) => SUITS[suit];

/** @param {string} card */
export const cardName = (card) =>
  card === JOKER ? "Benny" : `${RANKS[card[0]] ?? card[0]} of ${suitName(card[1])}`;

/** @param {string} card @param {string | null} trump @returns {"right" | "left" | null} */
export function bower(card, trump) {
  if (!trump || trump === "N" || card[0] !== "J") return null;
  if (card[1] === trump) return "right";
  return card[1] === SUIT_ORDER[(SUIT_ORDER.indexOf(trump) + 2) % 4] ? "left" : null;
}

/** @param {string} card @param {string | null} trump */
export function spokenName(card, trump) {
  const side = bower(card, trump);
  return side ? `${cardName(card)}, ${side} bower` : cardName(card);
}

/**
 * Trumps first, then suits in alternating colours, each from high to low.
 * @param {string[]} cards
 * @param {string | null} trump
 */
export function arrange(cards, trump) {
  const first = Math.max(SUIT_ORDER.indexOf(trump ?? "S"), 0);
  /** @param {string} card */
  const place = (card) => {
    const side = bower(card, trump);
    if (card === JOKER) return -3;
    if (side) return side === "right" ? -2 : -1;
    return ((SUIT_ORDER.indexOf(card[1]) - first + 4) % 4) * 10 + RANK_ORDER.indexOf(card[0]);
  };
  return [...cards].sort((a, b) => place(a) - place(b));
}
