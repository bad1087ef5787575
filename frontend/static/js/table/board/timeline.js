// Retells a hand's moves as steps, each with the frame that it leaves on the felt.
/** @import {Frame} from "./frame.js" */
/** @import {HandRecord, Move, Outcome, Phase, View} from "../types.js" */
import { JOKER } from "./deck.js";
import { withHand, withMove } from "./frame.js";

/**
 * @typedef {object} Step
 * @property {"deal" | "bid" | "turn-down" | "pick-up" | "discard" | "play" | "take" | "sweep" | "result"} kind
 * @property {Frame} frame
 * @property {number} seat Who did it.
 * @property {string} [move]
 * @property {number} [number] Which hand of the match it is in, from 1.
 * @property {{hand: HandRecord, outcome: Outcome}} [scored]
 *
 * @typedef {object} Facts What the server says of a hand.
 * @property {(string | null)[][]} hands As dealt.
 * @property {number} dealer
 * @property {string} upcard
 * @property {string[]} [kitty] Without it, a hand that swapped is given as it was after the swap.
 * @property {Move[]} moves
 * @property {number[]} sittingOut
 * @property {number[]} winners
 * @property {number[]} score Before the hand.
 * @property {number | null} turn After the last move.
 * @property {Phase | null} phase After the last move.
 */

const SEATS = [0, 1, 2, 3];
const FACE_DOWN = [null, null, null, null, null];

/** @param {(string | null)[]} held @param {string} swap @param {(string | null)[]} kitty */
export function afterSwap(held, swap, kitty) {
  const known = [...held.filter((card) => card && !swap.includes(card)), ...kitty.slice(0, 3)];
  return [...known, ...FACE_DOWN].slice(0, FACE_DOWN.length);
}

/**
 * More moves only ever add steps, so a count of steps marks a place in the hand.
 * @param {Facts} facts
 * @returns {Step[]}
 */
function tell({
  hands,
  dealer,
  upcard,
  kitty = [],
  moves,
  sittingOut,
  winners,
  score,
  turn,
  phase,
}) {
  const blind = upcard === JOKER;
  /** @type {Frame} */
  let frame = {
    hands,
    dealer,
    upcard,
    score,
    kitty: "up",
    phase: blind ? "blind" : "round_one",
    turn: null,
    bids: [],
    trump: null,
    maker: null,
    loners: [],
    sittingOut: [],
    trick: [],
    taker: null,
    tricks: [],
  };
  for (const seat of SEATS)
    frame = withHand(frame, seat, blind && seat === dealer ? FACE_DOWN : hands[seat]);
  /** @type {Step[]} */
  const steps = [];
  /** @param {Step["kind"]} kind @param {number} seat @param {Partial<Frame>} change @param {string} [move] */
  const add = (kind, seat, change, move) => {
    frame = { ...frame, ...change };
    steps.push({ kind, seat, frame, move });
  };

  add("deal", dealer, { turn: moves[0]?.seat ?? turn });
  moves.forEach(({ seat, move }, index) => {
    const following = moves.at(index + 1);
    const next = { turn: following ? following.seat : turn };
    const [kind] = move.split(" ");
    // Once trumps are made and a card is buried, only the defenders of a loner can still speak.
    const speaks = following ? !following.move.startsWith("play") : phase === "defend";
    /** @type {Partial<Frame>} */
    const onward = { phase: speaks ? "defend" : "play", ...next };
    const out = sittingOut.filter(
      (other) => frame.sittingOut.includes(other) || other === (seat + 2) % 4,
    );
    frame = withMove(frame, seat, move);
    if (kind === "play") {
      const full = frame.trick.length === SEATS.length - sittingOut.length;
      add("play", seat, full ? {} : next, move);
      if (!full) return;
      const winner = winners[frame.tricks.length];
      add("take", winner, {
        taker: winner,
        tricks: [...frame.tricks, { plays: frame.trick, winner }],
      });
      add("sweep", winner, { trick: [], taker: null, ...next });
    } else if (kind === "discard") {
      add("discard", seat, onward, move);
    } else if (kind === "swap") {
      if (hands[seat] !== FACE_DOWN)
        frame = withHand(frame, seat, afterSwap(hands[seat], move, kitty));
      add("bid", seat, next, move);
    } else if (frame.trump && kind !== "call") {
      add("bid", seat, { ...onward, sittingOut: kind === "defend" ? out : frame.sittingOut }, move);
    } else if (kind === "call") {
      const picksUp = following ? following.move.startsWith("discard") : phase === "discard";
      if (!picksUp) return add("bid", seat, { sittingOut: out, kitty: "gone", ...onward }, move);
      add("bid", seat, { sittingOut: out }, move);
      const held = blind ? hands[dealer] : frame.hands[dealer];
      frame = withHand(frame, dealer, [...held, hands[dealer] === FACE_DOWN ? null : upcard]);
      add("pick-up", dealer, { phase: "discard", kitty: "gone", ...next });
    } else if (seat === dealer && frame.kitty === "up" && move === "pass") {
      add("bid", seat, {}, move);
      add("turn-down", dealer, { phase: "round_two", kitty: "down", bids: [], ...next });
    } else {
      add("bid", seat, next, move);
    }
  });
  return steps;
}

/** The five cards that this seat began with, or had after its swap. @param {View} view @param {number} me */
function dealtTo(view, me) {
  const spent = view.moves
    .filter(({ seat, move }) => seat === me && /^(play|discard) /.test(move))
    .map(({ move }) => move.split(" ")[1]);
  return [...view.hand, ...spent].filter((card) => card !== view.upcard);
}

/** The hand in play. @param {View} view @param {number | null} me */
export function liveSteps(view, me) {
  return tell({
    ...view,
    hands: SEATS.map((seat) =>
      seat === me && (view.phase !== "blind" || me !== view.dealer) ? dealtTo(view, me) : FACE_DOWN,
    ),
    sittingOut: view.sitting_out,
    winners: view.tricks.map((trick) => trick.winner),
  });
}

/**
 * A scored hand, to its result.
 * @param {HandRecord} hand
 * @param {Outcome} outcome
 * @param {number[]} score After the hand.
 * @param {(number | null)[]} faceUp The seats whose cards show.
 * @returns {Step[]}
 */
export function scoredSteps(hand, outcome, score, faceUp) {
  const steps = tell({
    ...hand,
    hands: hand.hands.map((cards, seat) => (faceUp.includes(seat) ? cards : FACE_DOWN)),
    sittingOut: outcome.sitting_out,
    winners: outcome.winners,
    score: score.map((points, team) => points - hand.points[team]),
    turn: null,
    phase: null,
  });
  /** @type {Frame} */
  const frame = { ...steps[steps.length - 1].frame, score, phase: null, kitty: "gone", bids: [] };
  return [...steps, { kind: "result", seat: hand.dealer, frame, scored: { hand, outcome } }];
}
