// Who is in a table's chat, and what each is called.
/** @import {Chat as Line, Seat} from "../../wire.js" */
import { toldApart } from "../../look-alikes.js";
import { Seating } from "../board/seating.js";

/** @typedef {{id: number, name: string, face: number | null}} Speaker */

/**
 * The people who are seated or have spoken, by id. Names that look alike are told apart, and
 * someone seated goes by the name on their seat.
 * @param {Seat[]} seats @param {Line[]} lines @returns {Map<number, Speaker>}
 */
export function speakers(seats, lines) {
  const people = new Map();
  const seating = new Seating(seats, null);
  seats.forEach(({ player: id, face }, seat) => {
    if (id !== null) people.set(id, { id, name: seating.name(seat), face });
  });
  const unseated = lines.filter(({ player }) => !people.has(player.id));
  const latest = [...new Map(unseated.map((line) => [line.player.id, line])).values()];
  const names = toldApart(latest.map(({ player }) => player.name));
  latest.forEach(({ player: { id }, seat }, at) => {
    const joining = seats.some(({ claimant }) => claimant?.id === id);
    const name = `${names[at]} (${joining ? "joining" : seat === null ? "watching" : "left"})`;
    people.set(id, { id, name, face: null });
  });
  return people;
}
