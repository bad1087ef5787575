// A whole match as one list of positions that the replay can show.
/** @import {Step} from "../table/board/timeline.js" */
/** @import {Event, Occupant} from "../wire.js" */
import { timeline } from "../table/board/timeline.js";

/**
 * @typedef {{events: Event[], seats: Occupant[]}} ReplayHand
 *
 * A step, with its hand's index and the number of moves made in the match so far.
 * @typedef {Step & {hand: number, moves: number}} Position
 */

/** @param {ReplayHand[]} hands @param {number[]} faceUp @returns {Position[]} */
export function positionsOf(hands, faceUp) {
  let moves = 0;
  return hands.flatMap(({ events }, hand) =>
    timeline(events, faceUp).map((step) => {
      if (step.move) moves += 1;
      return { ...step, hand, moves };
    }),
  );
}

/**
 * What `?move=N` means: the position at which the next player had to choose, after N moves. With
 * `&at=KIND` it is an earlier one after the same move, such as the full trick or the hand's result.
 * @param {Position[]} positions @param {number} moves @param {string | null} [at]
 */
export function indexAfter(positions, moves, at) {
  const named = positions.findIndex((position) => position.moves === moves && position.kind === at);
  if (named >= 0) return named;
  const beyond = positions.findIndex((position) => position.moves > moves);
  return beyond < 0 ? positions.length - 1 : Math.max(beyond - 1, 0);
}

/** The `at` that a position's address needs, if any. @param {Position[]} positions @param {number} index */
export const momentOf = (positions, index) =>
  positions[index + 1]?.move ? null : positions[index].kind;

/** The index just before the lead to each trick of a hand. @param {Position[]} positions @param {number} hand */
export const trickStarts = (positions, hand) =>
  positions.flatMap((position, index) =>
    position.hand === hand && position.kind === "play" && position.frame.trick.length === 1
      ? [index - 1]
      : [],
  );
