// What the waiting room says.
/** @import {State} from "../../wire.js" */
import { freeSeats, whyNoSeat } from "../people/vacancies.js";
import { onlookerWords } from "../people/words.js";

/** @param {State} state */
export const isQuickMatch = ({ table }) => table.starts_itself && table.visibility === "public";

/** @param {State} state @param {boolean} searching Whether it is too soon to offer bots. */
export function advice(state, searching) {
  const { seat, is_host: isHost, table } = state;
  const open = table.seats.some(({ kind }) => kind === "open");
  if (seat === null && !isHost) {
    if (!freeSeats(state).length) return whyNoSeat(state);
    return open ? "Tap an open seat to join." : "Tap a bot’s seat to take it.";
  }
  if (table.starts_itself) {
    if (!open) return "Dealing in a moment…";
    if (table.origin) return "The cards are dealt when four have come.";
    if (searching) return "Looking for other players…";
    return isHost ? "It’s quiet. Keep waiting, or start with bots." : "Still looking for players…";
  }
  const usual = open ? "Bots will fill any open seats." : "Everyone is here.";
  return onlookerWords(state) || (isHost ? usual : "Waiting for the host to start.");
}

/** What a quick match says in place of an invitation. @param {State} state */
export function searchWords({ table }) {
  const people = table.seats.filter(({ kind }) => kind === "human").length;
  const here = people > 1 ? `${people} players are here.` : "You’re the first one here.";
  return `${here} The game starts by itself when the seats are full.`;
}

/** What the host is told before leaving. @param {State} state */
export function hostLeavingWords({ seat, table }) {
  const others = table.seats.some(({ kind }, at) => at !== seat && kind === "human");
  const result = others
    ? "You give up your seat, and someone else becomes the host."
    : "The table closes, and any links that you have sent stop working.";
  return { detail: `${result} To step away and keep your seat, use the Home arrow instead.` };
}
