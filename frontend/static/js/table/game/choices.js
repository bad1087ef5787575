/** @import {Screen} from "./screen.js" */

/** Stands for the choices on the screen, and differs whenever they do. @param {Screen} screen */
export function choicesKey({ state, step, legal, turn, playback, requested, coached }) {
  const { match, seq, seat, table } = state;
  const { raised, swap } = turn.draft;
  return JSON.stringify([
    legal.length > 0 && [match, seq, raised, swap !== null],
    step.frame.outcome && [step.number, playback.endsAt === null, requested],
    table.seats.map(({ player, claimant, nudged }) => [player, claimant, nudged]),
    coached && step.kind === "take" && step.frame.tricks.length,
    table.stalled && !legal.length,
    seat !== null && [table.seats[seat].stand_in, table.seats[seat].wants_rematch],
  ]);
}
