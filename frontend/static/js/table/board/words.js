/** @import {Seating} from "./seating.js" */
/** @import {Frame} from "./frame.js" */
/** @import {HandRecord, Outcome} from "../types.js" */
import { suitName } from "./deck.js";

/** @param {string} text */
export const capital = (text) => text[0].toUpperCase() + text.slice(1);

/** @param {number} number @param {string} noun */
export const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

/** A bid as it is said aloud. @param {string} move @param {number} seat @param {Frame} frame */
export function bidWords(move, seat, frame) {
  const [kind, suit, alone] = move.split(" ");
  if (kind === "swap") return "Farmer’s hand";
  if (kind === "defend") return "Defend alone";
  if (kind !== "call") return capital(kind);
  const roundOne = seat === frame.dealer ? "Pick it up" : "Order up";
  const call = suit === frame.upcard[1] ? roundOne : capital(suitName(suit));
  return alone ? `${call}, alone` : call;
}

/** @param {HandRecord} hand @param {Outcome} outcome @param {Seating} seating */
export function resultWords(
  hand,
  { result, maker, trump, alone, winners, lone_defender: defender },
  seating,
) {
  if (maker === null || trump === null) {
    return { headline: "Thrown in", points: "No score", detail: "Everyone passed.", scorer: null };
  }
  const team = hand.points[0] > 0 ? 0 : 1;
  const scorer = seating.usOrThem(team);
  const taken = winners.filter((seat) => seat % 2 === maker % 2).length;
  const march = alone ? "A lone march!" : "A march!";
  const makers = seating.me === null ? seating.teamName(team) : scorer === "us" ? "We" : "They";
  const tricks = result === "march" ? "all five tricks" : count(taken, "trick");
  const call = `${seating.who(maker)} called ${suitName(trump)}`;
  const against = defender === null ? "" : ` ${seating.who(defender)} defended alone.`;
  return {
    headline: result === "euchred" ? "Euchred!" : result === "march" ? march : `${makers} made it!`,
    points: `${count(hand.points[team], "point")} to ${seating.me === null ? seating.teamName(team) : scorer}`,
    detail: alone
      ? `${call} alone and took ${tricks}.${against}`
      : `${call}, and the makers took ${tricks}.`,
    scorer,
  };
}

/** @param {number | null} winner @param {Seating} seating */
export function verdict(winner, seating) {
  if (winner === null) return "A tie";
  if (seating.me === null) return `${seating.teamName(winner)} wins`;
  return seating.usOrThem(winner) === "us" ? "You win!" : "They win";
}

/** @param {number[]} score @param {Seating} seating */
export const scoreWords = (score, seating) =>
  seating.teams.map((team) => `${seating.teamName(team)} ${score[team]}`).join(", ");
