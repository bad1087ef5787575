// The names of cards and suits. A card is its rank and then its suit, such as "JD".
/** @import {Frame} from "./frame.js" */

/** @type {Record<string, string>} */
const SUITS = { S: "spades", H: "hearts", C: "clubs", D: "diamonds", N: "no trump" };
/** @type {Record<string, string>} */
const RANKS = { T: "10", J: "jack", Q: "queen", K: "king", A: "ace" };
const JOKER = "BB";

/** @param {string} suit */
export const suitName = (suit) => SUITS[suit];

/** @param {string} card */
export const cardName = (card) =>
  card === JOKER ? "Benny" : `${RANKS[card[0]] ?? card[0]} of ${suitName(card[1])}`;

/** For a screen reader: "jack of diamonds, left bower". @param {string} card @param {Frame["bowers"]} bowers */
export const spokenName = (card, bowers) =>
  bowers[card] ? `${cardName(card)}, ${bowers[card]} bower` : cardName(card);
