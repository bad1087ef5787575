// Folds the server's events into frames. It applies what an event says, and decides nothing.
// euchre/events.py lists the kinds of event and their fields.
/** @import {Event, Play, Trick, View} from "../../wire.js" */

/**
 * Everything on the felt at one moment.
 * @typedef {object} Frame
 * @property {(string | null)[][]} hands Each seat's cards, in order. Null is a card face down.
 * @property {number} dealer
 * @property {string} upcard
 * @property {"up" | "down" | "gone"} kitty How the turned card lies.
 * @property {View["phase"]} phase
 * @property {number | null} turn
 * @property {(Bid | null)[]} bids Each seat's bid, for as long as it is shown.
 * @property {number | null} farmer Who swapped with the kitty.
 * @property {string | null} trump
 * @property {Record<string, "right" | "left">} bowers Those seen so far, such as {JD: "left"}.
 * @property {number | null} maker
 * @property {number[]} loners The maker who goes alone, and then a defender who does.
 * @property {number[]} sittingOut
 * @property {Play[]} trick
 * @property {number | null} taker Who took the trick that still lies on the felt.
 * @property {Trick[]} tricks
 * @property {number[]} score
 * @property {Outcome | null} outcome Null until the hand is scored.
 *
 * @typedef {{move: string, phase: View["phase"]}} Bid A bid, and the phase that it was made in.
 * @typedef {Required<Pick<Event, "result" | "points" | "played" | "buried" | "left_over">>} Outcome
 */

/** @type {Frame} */
export const EMPTY_FRAME = {
  hands: [[], [], [], []],
  dealer: 0,
  upcard: "",
  kitty: "gone",
  phase: null,
  turn: null,
  bids: [],
  farmer: null,
  trump: null,
  bowers: {},
  maker: null,
  loners: [],
  sittingOut: [],
  trick: [],
  taker: null,
  tricks: [],
  score: [0, 0],
  outcome: null,
};

/**
 * The frame after an event. The one before is left as it was.
 * @param {Frame} before @param {Event} event @returns {Frame}
 */
export function applyEvent(before, event) {
  const { kind, seat, move = "" } = event;
  const frame = withNewValues(kind === "deal" ? EMPTY_FRAME : before, event);
  const [verb, card] = move.split(" ");
  switch (kind) {
    case "deal":
      return { ...frame, dealer: seat };
    case "bid": {
      // A call clears the passes that came before it.
      const earlier = verb === "call" ? [] : frame.bids;
      const bid = { move, phase: before.phase };
      const bids = frame.hands.map((_, at) => (at === seat ? bid : (earlier[at] ?? null)));
      return { ...frame, bids, farmer: verb === "swap" ? seat : frame.farmer };
    }
    case "turn-down":
      return { ...frame, bids: [] };
    case "pick-up":
      return frame;
    case "discard":
      return event.hands ? frame : withoutCard(frame, seat, card);
    case "play":
      return {
        ...withoutCard(frame, seat, card),
        trick: [...frame.trick, { seat, card }],
        bids: [],
      };
    case "take":
      return {
        ...frame,
        taker: seat,
        tricks: [...frame.tricks, { plays: frame.trick, winner: seat }],
      };
    case "result": {
      const { result, points, played, buried, left_over } = /** @type {Outcome} */ (event);
      return { ...frame, bids: [], outcome: { result, points, played, buried, left_over } };
    }
  }
}

/**
 * The frame with the player's own move on it, while that move is on its way to the server.
 * @param {Frame} frame @param {number} seat @param {string} move
 */
export function withPendingMove(frame, seat, move) {
  const [verb] = move.split(" ");
  const kind = verb === "play" || verb === "discard" ? verb : "bid";
  return applyEvent(frame, { kind, seat, move, turn: null });
}

/** A field that an event leaves out has not changed. @param {Frame} frame @param {Event} event @returns {Frame} */
function withNewValues(frame, event) {
  const {
    turn,
    hands = frame.hands,
    upcard = frame.upcard,
    kitty = frame.kitty,
    phase = frame.phase,
    trump = frame.trump,
    maker = frame.maker,
    loners = frame.loners,
    sitting_out: sittingOut = frame.sittingOut,
    score = frame.score,
  } = event;
  const bowers = { ...frame.bowers, ...event.bowers };
  return {
    ...frame,
    turn,
    hands,
    upcard,
    kitty,
    phase,
    trump,
    bowers,
    maker,
    loners,
    sittingOut,
    score,
  };
}

/** Takes the card from a hand, or else one that is face down. @param {Frame} frame @param {number} seat @param {string} card */
function withoutCard(frame, seat, card) {
  const held = frame.hands[seat];
  const gone = held.indexOf(held.includes(card) ? card : null);
  const rest = held.filter((_, index) => index !== gone);
  return { ...frame, hands: frame.hands.map((cards, at) => (at === seat ? rest : cards)) };
}
