// A position as it has been entered, whether or not it is whole or possible, and the ways to edit
// it. It keeps whatever a link held, so that a fault can be shown where it is. The server judges it.
import { cardName } from "../../table/board/card-names.js";

/**
 * @typedef {object} Draft
 * @property {string[]} hand
 * @property {string} upcard
 * @property {string} seat
 * @property {string} dealer
 * @property {string[]} moves
 * @property {string} score Team 0 first, such as "8-3".
 * @property {string} rules JSON.
 * @property {string[]} received The cards from a farmer's swap.
 */
/** A part of the draft. `index` is which card or move. @typedef {{field: string, index?: number | null}} Spot */

export const HAND_SIZE = 5;
export const SWAP_SIZE = 3;
const JOKER = "BB";

/** @param {string} text */
export const isCard = (text) => /^([789TJQKA][CDHS]|BB)$/.test(text);

/** A card's name, or the text that stands where one should. @param {string} text */
export const nameOf = (text) => (isCard(text) ? cardName(text) : `“${text}”`);

/** @param {string} search @returns {Draft} */
export function parse(search) {
  const query = new URLSearchParams(search);
  const text = (/** @type {string} */ name) => query.get(name)?.trim() ?? "";
  const list = (/** @type {string} */ name) =>
    text(name)
      .split(",")
      .map((item) => item.trim())
      .filter(Boolean);
  return {
    hand: list("hand"),
    upcard: text("upcard"),
    seat: text("seat"),
    dealer: text("dealer"),
    moves: list("moves"),
    score: text("score"),
    rules: text("rules"),
    received: list("received"),
  };
}

/** Commas are left as they are, so that a link can be read. @param {Draft} draft */
export function toQuery(draft) {
  const given = Object.entries(draft).map(([name, value]) => [name, String(value)]);
  return String(new URLSearchParams(given.filter(([, value]) => value))).replaceAll("%2C", ",");
}

/** @param {Draft} draft */
export const hasSwapped = ({ moves }) => moves.some((move) => move.startsWith("swap "));

/** The next thing that has to be entered, if any. @param {Draft} draft @returns {Spot | null} */
export function firstGap(draft) {
  // A replay's link to a blind call has no hand, since the dealer has not looked at it.
  const blind = draft.upcard === JOKER && dealerPlace(draft) === 0 && !draft.moves.length;
  if (draft.hand.length < HAND_SIZE && !(blind && !draft.hand.length))
    return { field: "hand", index: draft.hand.length };
  if (!draft.upcard) return { field: "upcard" };
  if (!draft.seat || !draft.dealer) return { field: "seat" };
  if (hasSwapped(draft) && draft.received.length < SWAP_SIZE)
    return { field: "received", index: draft.received.length };
  return null;
}

/** @param {Draft} draft */
const ownSeat = ({ seat }) => (/^[0-3]$/.test(seat) ? Number(seat) : 0);

/** How far to the player's left the dealer sits, from 0 to 3. @param {Draft} draft */
export const dealerPlace = (draft) =>
  draft.seat && /^[0-3]$/.test(draft.dealer)
    ? (Number(draft.dealer) - ownSeat(draft) + 4) % 4
    : null;

/** @param {Draft} draft @returns {Record<string, any>} */
export function rulesOf({ rules }) {
  try {
    return { ...JSON.parse(rules) };
  } catch {
    return {};
  }
}

/** The deck's ranks, high to low, and its joker. @param {Draft} draft */
export function deckOf(draft) {
  const { deck, benny } = rulesOf(draft);
  const ranks = [..."AKQJT987"].slice(0, deck === 32 ? 8 : deck === 28 ? 7 : 6);
  return { ranks, joker: benny === true ? JOKER : null };
}

/** The player's side first. @param {Draft} draft @returns {number[]} */
export function scoreOf(draft) {
  const score = (draft.score.match(/^(\d+)-(\d+)$/) ?? ["", "0", "0"]).slice(1).map(Number);
  return ownSeat(draft) % 2 ? score.reverse() : score;
}

/** @param {Draft} draft @param {number[]} score The player's side first. @returns {Draft} */
export function withScore(draft, [us, them]) {
  const score = ownSeat(draft) % 2 ? `${them}-${us}` : `${us}-${them}`;
  return { ...draft, score: us || them ? score : "" };
}

/** @param {Draft} draft @param {Spot} spot @returns {string | undefined} */
export const cardAt = (draft, { field, index }) =>
  field === "upcard"
    ? draft.upcard || undefined
    : draft[field === "hand" ? "hand" : "received"][index ?? 0];

/** Why this card can't go in this spot, if it is already in another. @param {Draft} draft @param {Spot} spot @param {string} card */
export function clash(draft, spot, card) {
  if (cardAt(draft, spot) === card) return null;
  if (draft.upcard === card) return `The ${cardName(card)} is the turned card.`;
  if (![...draft.hand, ...draft.received].includes(card)) return null;
  return spot.field === "upcard"
    ? `The ${cardName(card)} is in your hand, so it can’t be the turned card.`
    : `You already have the ${cardName(card)}.`;
}

/** @param {string[]} moves */
const onlyPasses = (moves) => moves.every((move) => move === "pass");

/**
 * The new card takes the old one's part in the story: it is played when that was, and if it is the
 * turned card, whoever ordered that up orders this up.
 * @param {Draft} draft @param {Spot} spot @param {string} card @returns {Draft}
 */
export function withCard(draft, spot, card) {
  const old = cardAt(draft, spot);
  const copies = [...draft.hand, draft.upcard, ...draft.received].filter((each) => each === old);
  const moves = draft.moves.map((move) =>
    old && isCard(old) && copies.length === 1 ? move.replace(` ${old}`, ` ${card}`) : move,
  );
  if (spot.field === "upcard") {
    const call = moves.findIndex((move) => move.startsWith("call "));
    const passes = moves.slice(0, call).filter((move) => move === "pass").length;
    if (old && call >= 0 && passes < 4 && card !== JOKER)
      moves[call] = moves[call].replace(` ${old[1]}`, ` ${card[1]}`);
    const changed = { ...draft, moves, upcard: card };
    const place = dealerPlace(draft);
    // Nobody bids when the Benny is turned up.
    const biddingChanged = (old === JOKER) !== (card === JOKER);
    return biddingChanged && place !== null ? withDealer(changed, place) : changed;
  }
  const field = spot.field === "hand" ? "hand" : "received";
  const cards = [...draft[field]];
  cards[Math.min(spot.index ?? 0, cards.length)] = card;
  return { ...draft, moves, [field]: cards };
}

/** For a link that has too many. @param {Draft} draft @param {Spot} spot @returns {Draft} */
export function withoutCard(draft, spot) {
  const field = spot.field === "hand" ? "hand" : "received";
  return { ...draft, [field]: draft[field].filter((_, index) => index !== spot.index) };
}

/**
 * Until someone has bid, everyone before the player has passed, in the round that it was.
 * @param {Draft} draft @param {number} place As `dealerPlace` gives it. @returns {Draft}
 */
export function withDealer(draft, place) {
  const seat = ownSeat(draft);
  const passes = draft.upcard === JOKER ? 0 : 3 - place + (draft.moves.length >= 4 ? 4 : 0);
  const moves = onlyPasses(draft.moves) ? Array(passes).fill("pass") : draft.moves;
  return { ...draft, seat: String(seat), dealer: String((seat + place) % 4), moves };
}

/** @param {Draft} draft @param {string[]} moves @returns {Draft} */
function withStory(draft, moves) {
  const changed = { ...draft, moves };
  return hasSwapped(changed) ? changed : { ...changed, received: [] };
}

/**
 * Puts these moves in place of one, or after the last. What came later is kept, but for passes
 * that a call has now cut off.
 * @param {Draft} draft @param {number} index @param {string[]} moves
 */
export function withMoves(draft, index, moves) {
  // A link may have the dealer's unseen discard, which goes with the call that caused it.
  const later = draft.moves.slice(index + (draft.moves[index + 1] === "discard" ? 2 : 1));
  const cutOff = moves[0]?.startsWith("call ") && onlyPasses(later);
  return withStory(draft, [...draft.moves.slice(0, index), ...moves, ...(cutOff ? [] : later)]);
}

/** The position before this move. @param {Draft} draft @param {number} index */
export const before = (draft, index) =>
  withStory(draft, draft.moves.slice(0, draft.moves[index] === "discard" ? index - 1 : index));

/**
 * The one thing in which two positions differ, in words for how the earlier one was, such as "with
 * the 9 of clubs". It is null if they are not the same decision.
 * @param {Draft} earlier @param {Draft} later
 * @returns {{words: string, cards?: [string, string]} | null}
 */
export function difference(earlier, later) {
  const gives = (/** @type {Draft} */ draft) => toQuery(draft) === toQuery(later);
  if (gives(earlier)) return null;
  /** @type {Spot[]} */
  const spots = [
    ...earlier.hand.map((_, index) => ({ field: "hand", index })),
    ...earlier.received.map((_, index) => ({ field: "received", index })),
    { field: "upcard" },
  ];
  for (const spot of spots) {
    const [was, now] = [cardAt(earlier, spot), cardAt(later, spot)];
    if (!was || !now || !gives(withCard(earlier, spot, now))) continue;
    const turned = spot.field === "upcard" ? " turned up" : "";
    return { words: `with the ${cardName(was)}${turned}`, cards: [was, now] };
  }
  if (gives({ ...earlier, score: later.score }))
    return { words: `at ${scoreOf(earlier).join("–")}` };
  if (gives({ ...earlier, rules: later.rules })) return { words: "under the other rules" };
  if (onlyPasses(earlier.moves) && gives(withDealer(earlier, dealerPlace(later) ?? 0)))
    return { words: SEATS[dealerPlace(earlier) ?? 0].sitting };
  return null;
}

/** The player's seat, by `dealerPlace`. */
export const SEATS = [
  { name: "Dealer", detail: "You dealt", sitting: "as the dealer" },
  { name: "Third", detail: "Dealer on your left", sitting: "in third seat" },
  { name: "Second", detail: "Your partner dealt", sitting: "in second seat" },
  { name: "First", detail: "Dealer on your right", sitting: "in first seat" },
];
