// Which seats someone without one could have, and why there may be none.
/** @import {State} from "../../wire.js" */
import { SEATS, partnerOf } from "../board/seating.js";

export const REMOVED = "The host removed you from this table. You can still watch.";

/** @param {State} state */
export const wasRemoved = ({ player, table }) => table.removed.some(({ id }) => id === player);

/** Whether the viewer has a seat from the next deal. @param {State} state */
export const hasClaim = ({ player, table }) =>
  table.seats.some(({ claimant }) => claimant?.id === player);

/** @param {State} state */
const inRatedMatch = ({ table }) => table.rated && table.status === "playing";

/** @param {State} state @param {number} seat */
export const isKeptForMe = ({ player, table }, seat) => table.seats[seat].kept_for?.id === player;

/** Whether a match has just begun that the viewer may not play in, as after a block.
 * @param {State} before @param {State} after */
export function wasLeftOut(before, after) {
  const lostSeat = before.match !== after.match && before.seat !== null && after.seat === null;
  return lostSeat && !wasRemoved(after) && !SEATS.some((at) => isKeptForMe(after, at));
}

/** The seats that a spectator could have. @param {State} state */
export function freeSeats(state) {
  const { seat, table } = state;
  if (seat !== null || wasRemoved(state) || inRatedMatch(state)) return [];
  return SEATS.filter((at) => {
    const { kind, claimant } = table.seats[at];
    const allowed = table.joinable || isKeptForMe(state, at);
    return kind === "open" || (kind === "bot" && !claimant && allowed);
  });
}

/** Their own seat, or else one that is not kept, empty if possible and opposite a person.
 * @param {State} state @returns {number | undefined} */
export function bestSeat(state) {
  const { seats } = state.table;
  /** @param {number} at */
  const merit = (at) =>
    (isKeptForMe(state, at) ? 8 : seats[at].kept_for ? -8 : 0) +
    (seats[at].kind === "open" ? 2 : 0) +
    (seats[partnerOf(at)].kind === "human" ? 1 : 0);
  return freeSeats(state)
    .sort((a, b) => merit(b) - merit(a))
    .at(0);
}

/** Why a spectator is offered no seat. @param {State} state */
export function whyNoSeat(state) {
  const { table } = state;
  if (wasRemoved(state)) return REMOVED;
  if (!table.rematch && !table.joinable) return "This table’s seats are fixed. You can watch.";
  if (table.seats.every(({ kind, claimant }) => kind === "human" || claimant))
    return "The table is full. You can stay and watch.";
  if (inRatedMatch(state)) return "This match is rated, so nobody can sit until it ends.";
  return table.locked ? "The host has locked this table. You can watch." : "You can watch.";
}
