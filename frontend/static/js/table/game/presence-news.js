/** @import {State} from "../../wire.js" */
import { Seating } from "../board/seating.js";

/** What the table should be told of the change between two states. @param {State} before @param {State} after */
export function presenceNews(before, after) {
  if (before.match !== after.match || after.table.status !== "playing") return "";
  const [was, seating] = [before, after].map(({ table, seat }) => new Seating(table.seats, seat));
  const sameHand = before.view?.hand_number === after.view?.hand_number;
  const lines = after.table.seats.map((now, seat) => {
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
  return lines.filter(Boolean).join(" ");
}
