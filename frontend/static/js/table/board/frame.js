/** @import {Phase, Play, Trick} from "../types.js" */
import { arrange } from "./deck.js";

/**
 * Everything on the felt at one moment.
 * @typedef {object} Frame
 * @property {(string | null)[][]} hands Each seat's cards; null is a card face down.
 * @property {number} dealer
 * @property {string} upcard
 * @property {"up" | "down" | "gone"} kitty How the turned card lies.
 * @property {Phase | null} phase
 * @property {number | null} turn
 * @property {(string | null)[]} bids Each seat's bid, while it is worth showing.
 * @property {string | null} trump
 * @property {number | null} maker
 * @property {number[]} loners The maker who goes alone, and a defender who does.
 * @property {number[]} sittingOut
 * @property {Play[]} trick
 * @property {number | null} taker Who took the trick that still lies on the felt.
 * @property {Trick[]} tricks
 * @property {number[]} score
 */

/** @param {Frame} frame @param {number} seat @param {(string | null)[]} cards @returns {Frame} */
export function withHand(frame, seat, cards) {
  const known = cards.filter((card) => card !== null);
  const hand = [...arrange(known, frame.trump), ...cards.filter((card) => card === null)];
  return { ...frame, hands: frame.hands.map((held, at) => (at === seat ? hand : held)) };
}

/** @param {Frame} frame @param {number} seat @param {string | undefined} card */
function without(frame, seat, card) {
  const held = frame.hands[seat];
  const gone = Math.max(held.indexOf(card ?? null), 0);
  return withHand(frame, seat, [...held.slice(0, gone), ...held.slice(gone + 1)]);
}

/**
 * What anyone at the table would see a move do. What follows from it is the server's to say.
 * @param {Frame} frame
 * @param {number} seat
 * @param {string} move
 * @returns {Frame}
 */
export function withMove(frame, seat, move) {
  const [kind, subject, alone] = move.split(" ");
  const next = { ...frame, turn: null };
  switch (kind) {
    case "play": {
      const trick = [...frame.trick, { seat, card: subject }];
      return { ...without(next, seat, subject), trick, kitty: "gone", bids: [] };
    }
    case "discard":
      return without(next, seat, subject);
    case "call": {
      const bids = frame.hands.map((_, at) => (at === seat ? move : null));
      /** @type {Frame} */
      const called = { ...next, bids, trump: subject, maker: seat, loners: alone ? [seat] : [] };
      return frame.hands.reduce((sorted, held, at) => withHand(sorted, at, held), called);
    }
    default: {
      const bids = frame.hands.map((_, at) => (at === seat ? kind : frame.bids[at]));
      return { ...next, bids, loners: kind === "defend" ? [...frame.loners, seat] : frame.loners };
    }
  }
}

/** @param {Frame} frame @param {number} team */
export const tricksWon = (frame, team) =>
  frame.tricks.filter((trick) => trick.winner % 2 === team).length;
