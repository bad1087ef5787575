// A result goes on showing those who played. One who leaves may have deleted their account, and
// only the match's record says so.
/** @import {Seat, State} from "../../wire.js" */
import { call } from "../../api.js";

/**
 * The new names, by player, of those who have just left a finished table.
 * @param {Seat[]} played @param {State} before @param {State} after
 * @returns {Promise<Map<number, string>>}
 */
export async function leaversNames(played, before, after) {
  const names = new Map();
  /** @param {State} state @param {Seat} seat */
  const sits = ({ table }, { player }) => table.seats.some((each) => each.player === player);
  const left = played.filter((seat) => seat.player && sits(before, seat) && !sits(after, seat));
  if (after.table.status !== "finished" || !left.length) return names;
  const record = await call("GET", `matches/${after.match}/`).catch(() => null);
  const holders = record?.holders?.at(-1) ?? record?.seats;
  for (const seat of left) {
    const holder = holders?.[played.indexOf(seat)];
    if (holder?.kind === "human" && holder.name !== seat.name) names.set(seat.player, holder.name);
  }
  return names;
}
