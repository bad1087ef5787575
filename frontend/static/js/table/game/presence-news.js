/** @import {State} from "../../wire.js" */
import { Seating } from "../board/seating.js";
import { REMOVED, wasRemoved } from "../people/vacancies.js";
import { onlookers, sentences, shortName } from "../people/words.js";

/** @param {State} before @param {State} after */
export const wasNudged = (before, { seat, table }) =>
  seat !== null && Boolean(table.seats[seat].nudged) && !before.table.seats[seat].nudged;

/** News of those who have no seat: who has come to watch, and who will play. @param {State} before @param {State} after */
function arrivals(before, after) {
  const known = [...before.table.visitors, ...before.table.seats.map(({ claimant }) => claimant)];
  const seated = before.table.seats.map(({ player }) => player);
  const watching = onlookers(after)
    .filter(({ id }) => !known.some((person) => person?.id === id) && !seated.includes(id))
    .map((person) => `${shortName(person)} is here, watching.`);
  const joining = after.table.seats.map(({ claimant }, seat) =>
    claimant &&
    claimant.id !== after.player &&
    claimant.id !== before.table.seats[seat].claimant?.id
      ? `${shortName(claimant)} joins at the next deal.`
      : "",
  );
  return [...joining, ...watching];
}

/** Who has sat down, or been removed, since the match ended. @param {State} before @param {State} after */
function betweenMatches(before, after) {
  if (wasRemoved(after)) return [wasRemoved(before) ? "" : REMOVED];
  const seating = new Seating(after.table.seats, after.seat);
  const seated = before.table.seats.map(({ player }) => player);
  const newcomers = after.table.seats.map(({ player }, seat) =>
    player && !seated.includes(player) ? `${seating.does(seat, "join", "joins")} the table.` : "",
  );
  const removed = before.table.seats.map(({ player }) => {
    const person = after.table.removed.find(({ id }) => id === player);
    const undo = after.is_host ? " Undo that under Players, in the menu." : "";
    return person ? `${shortName(person)} was removed.${undo}` : "";
  });
  return [...newcomers, ...removed];
}

/** What the table should be told of the change between two states. @param {State} before @param {State} after */
export function presenceNews(before, after) {
  if (before.match !== after.match) return "";
  const news = (after.table.status === "playing" ? inPlay : betweenMatches)(before, after);
  const nudge = wasNudged(before, after) ? "It’s your turn! The others are waiting." : "";
  const rung = after.table.bell && !before.table.bell && after.table.status === "playing";
  return sentences(
    rung ? "The bell has rung. This is the last hand." : "",
    nudge,
    ...news,
    ...arrivals(before, after),
  );
}

/** @param {State} before @param {State} after */
function inPlay(before, after) {
  const [was, seating] = [before, after].map(({ table, seat }) => new Seating(table.seats, seat));
  const sameHand = before.view?.hand_number === after.view?.hand_number;
  return after.table.seats.map((now, seat) => {
    const then = before.table.seats[seat];
    // A newcomer sits down only at a deal. Within a hand, this is a guest who has logged in.
    if (now.player && then.player && now.player !== then.player && sameHand)
      return now.name === then.name
        ? ""
        : `${was.shortName(seat)} logged in as ${seating.shortName(seat)}.`;
    if (now.player !== then.player)
      return now.player
        ? `${seating.does(seat, "join", "joins")} the match.`
        : `${was.shortWho(seat)} left. A bot takes over.`;
    if (seat === after.seat && now.timeouts > then.timeouts)
      return now.stand_in
        ? "Time ran out again. A bot is playing for you."
        : "Time ran out, so your turn was played for you.";
    if (seat === after.seat || Boolean(now.stand_in) === Boolean(then.stand_in)) return "";
    return now.stand_in
      ? `A bot is standing in for ${seating.shortName(seat)}.`
      : `${seating.shortName(seat)} is back.`;
  });
}
