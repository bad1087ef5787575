// Sentences about who is at the table, who has gone, and who is waited for.
/** @import {Person, State} from "../../wire.js" */
import { shownName } from "../../names.js";
import { Seating, partnerOf, shortened } from "../board/seating.js";

const list = new Intl.ListFormat("en");

/** @param {Person} person */
export const shortName = ({ name }) => shortened(shownName(name));

/** A shortened name's ellipsis also ends its sentence. @param {string[]} all Some may be empty. */
export const sentences = (...all) => all.filter(Boolean).join(" ").replaceAll("….", "…");

/** Those with the link open and no seat, apart from the viewer and anyone removed or about to sit.
 * @param {State} state */
export function onlookers({ player, table }) {
  const claimants = table.seats.map(({ claimant }) => claimant?.id);
  const skipped = [player, ...claimants, ...table.removed.map(({ id }) => id)];
  return table.visitors.filter(({ id }) => !skipped.includes(id));
}

/** @param {State} state */
export function onlookerWords(state) {
  const [first, ...more] = onlookers(state).map(shortName);
  if (!first) return "";
  if (!more.length) return `${first} has the link open, but no seat.`;
  const rest = more.length === 1 ? more[0] : `${more.length} others`;
  return `${first} and ${rest} have the link open, but no seat.`;
}

/** Whether a change of seats has just undone the viewer's Play again.
 * @param {State} before @param {State} after */
export function rematchWasDropped(before, after) {
  /** @param {State} state */
  const asked = ({ seat, table }) => seat !== null && table.seats[seat].wants_rematch;
  const stillThere = after.seat !== null && after.table.status === "finished";
  return stillThere && before.match === after.match && asked(before) && !asked(after);
}

/** The other people who are here and have not pressed Play again. @param {State} state */
export function undecided({ seat, table }) {
  return new Seating(table.seats, seat).around.filter((at) => {
    const { kind, connected, wants_rematch: willing } = table.seats[at];
    return at !== seat && kind === "human" && connected && !willing;
  });
}

/**
 * Where the next match stands. It is at most two sentences, which a small phone has room for.
 * @param {State} state @param {{sending: boolean, dropped: boolean}} press The viewer's Play again.
 */
export function rematchWords(state, { sending, dropped }) {
  const { seat, table } = state;
  const seating = new Seating(table.seats, seat);
  /** @param {number[]} seats */
  const names = (seats) =>
    seats.length > 2 ? "the others" : list.format(seats.map((at) => seating.shortName(at)));
  const others = seating.around.filter((at) => at !== seat && table.seats[at].kind === "human");
  const gone = others.filter((at) => !table.seats[at].connected);
  const waitedFor = undecided(state);
  const willing = others.filter((at) => !gone.includes(at) && !waitedFor.includes(at));
  const asked = seat !== null && table.seats[seat].wants_rematch;

  let first = "";
  if (sending) first = "Asking for another match…";
  else if (asked)
    first = waitedFor.length ? `Waiting for ${names(waitedFor)}.` : "Dealing in a moment…";
  else if (dropped) first = "The seats changed, so press Play again once more.";
  else if (willing.length > 2) first = "The others would like another.";
  else if (willing.length) first = `${names(willing)} would like another.`;

  let second = "";
  if (gone.length === 1) second = `${names(gone)} has gone, so a bot will take that seat.`;
  else if (gone.length) second = `${gone.length} have gone, so bots will take their seats.`;
  else if (table.seats.some(({ kind }) => kind === "open")) second = "Bots will fill open seats.";
  else if (seat !== null && others.length)
    second = `Next, you partner ${seating.shortName(partnerOf(seat))}.`;
  return sentences(first, second);
}

/** The seat whose slow turn the viewer may do something about, or null. @param {State} state */
export function stalledSeat({ seat, is_host: isHost, table, view }) {
  const turn = view?.turn ?? null;
  if (!table.stalled || turn === null || turn === seat) return null;
  return isHost || (seat !== null && turn === table.host) ? turn : null;
}
