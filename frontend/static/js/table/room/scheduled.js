// What the waiting room says at a table that has a start time.
/** @import {State} from "../../wire.js" */
import { Seating } from "../board/seating.js";

const LIST = new Intl.ListFormat("en-US");

/** @param {State} state */
export const isScheduled = ({ table }) => typeof table.starts_in === "number";

/** The names of those who have a seat, and are not here. @param {State} state */
export function awaited({ table }) {
  const seating = new Seating(table.seats, null);
  return seating.around
    .filter((at) => table.seats[at].kind === "human" && !table.seats[at].connected)
    .map((at) => seating.shortName(at));
}

/** @param {State} state */
export function awaitedWords(state) {
  const names = awaited(state);
  return names.length ? `Waiting for ${LIST.format(names)}.` : "Everyone is here. Dealing…";
}
