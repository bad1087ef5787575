// A whole match as one row of stops, each a frame that can be shown.
/** @import {Step} from "../table/board/timeline.js" */
/** @import {HandRecord, Occupant, Outcome} from "../table/types.js" */
import { scoredSteps } from "../table/board/timeline.js";

/**
 * @typedef {{hand: HandRecord, outcome: Outcome, score: number[], seats: Occupant[]}} Dealt
 * @typedef {Step & {hand: number, moves: number}} Stop `moves` counts those made in the match so far.
 */

/** @param {Dealt[]} hands @param {number[]} faceUp @returns {Stop[]} */
export function stopsOf(hands, faceUp) {
  let moves = 0;
  return hands.flatMap(({ hand, outcome, score }, number) =>
    scoredSteps(hand, outcome, score, faceUp).map((step) => {
      if (step.move) moves += 1;
      return { ...step, hand: number, moves };
    }),
  );
}

/** Where the next player had to choose, after this many moves. @param {Stop[]} stops @param {number} moves */
export function stopAfter(stops, moves) {
  const beyond = stops.findIndex((stop) => stop.moves > moves);
  return beyond < 0 ? stops.length - 1 : Math.max(beyond - 1, 0);
}

/** The lead to each trick of a hand. @param {Stop[]} stops @param {number} hand */
export const leads = (stops, hand) =>
  stops.flatMap((stop, at) =>
    stop.hand === hand && stop.kind === "play" && stop.frame.trick.length === 1 ? [at - 1] : [],
  );
