// A hand's events as a list of steps to show. The live table and the replay both use it.
/** @import {Event} from "../../wire.js" */
/** @import {Frame} from "./frame.js" */
import { EMPTY_FRAME, applyEvent } from "./frame.js";

/**
 * One event, or the sweep that clears a taken trick from the felt.
 * @typedef {object} Step
 * @property {Event["kind"] | "sweep"} kind
 * @property {number} seat Who did it.
 * @property {string} [move] Only if the step is a seat's move.
 * @property {Event["why"]} [why] Only for a trick that is taken.
 * @property {Frame} frame The felt afterwards.
 */

/**
 * More events only ever add steps, so a count of steps marks a place in the hand.
 * @param {Event[]} events
 * @param {(number | null)[]} faceUp The seats whose cards are shown. A scored hand's events name
 *   every card, but its last tricks may still be playing out on the screen.
 * @returns {Step[]}
 */
export function timeline(events, faceUp) {
  /** @type {Step[]} */
  const steps = [];
  let frame = EMPTY_FRAME;
  for (const event of events) {
    const { kind, seat, move } = event;
    const hands = event.hands?.map((cards, at) =>
      faceUp.includes(at) ? cards : cards.map(() => null),
    );
    frame = applyEvent(frame, { ...event, hands });
    if (kind === "take") {
      // Nobody is shown on turn until the trick has been swept away.
      steps.push({ kind, seat, why: event.why, frame: { ...frame, turn: null } });
      frame = { ...frame, trick: [], taker: null };
      steps.push({ kind: "sweep", seat, frame });
    } else {
      steps.push({ kind, seat, move, frame });
    }
  }
  return steps;
}
