// The table's sentences: bids, results, and what happened at each step.
/** @import {Bid, Frame, Outcome} from "./frame.js" */
/** @import {Seating} from "./seating.js" */
/** @import {Step} from "./timeline.js" */
import { cardName, spokenName, suitName } from "./card-names.js";
import { teamOf } from "./seating.js";

/** @param {string} text */
export const capital = (text) => text[0].toUpperCase() + text.slice(1);

/** "1 trick" or "2 tricks". @param {number} number @param {string} noun */
export const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

/** @param {Frame} frame @param {number} team */
export const tricksWon = (frame, team) =>
  frame.tricks.filter(({ winner }) => teamOf(winner) === team).length;

/** A bid as it is said aloud. @param {Bid} bid @param {boolean} byDealer */
export function bidWords({ move, phase }, byDealer) {
  const [verb, suit, alone] = move.split(" ");
  if (verb === "swap") return "Farmer’s hand";
  if (verb === "defend") return "Defend alone";
  if (verb !== "call") return capital(verb);
  const order = byDealer ? "Pick it up" : "Order it up";
  const call = phase === "round_one" ? order : capital(suitName(suit));
  return alone ? `${call}, alone` : call;
}

/** @param {Frame} frame @param {Outcome} outcome @param {Seating} seating */
export function resultWords(frame, { result, points }, seating) {
  const { maker, trump, loners } = frame;
  if (maker === null || trump === null) {
    return {
      headline: "Passed out!",
      points: "No score",
      detail: "Everyone passed.",
      scorer: null,
    };
  }
  const team = points.findIndex((scored) => scored > 0);
  const scorer = seating.usOrThem(team);
  const watching = seating.me === null;
  const alone = loners.includes(maker);
  const defender = loners.find((seat) => seat !== maker);

  let headline = `${watching ? seating.teamName(team) : scorer === "us" ? "We" : "They"} made it!`;
  if (alone) headline = "Loner stopped!";
  if (result === "euchred") headline = alone ? "Loner euchred!" : "Euchred!";
  if (result === "march") headline = alone ? "Loner made!" : "A march!";
  const taken = tricksWon(frame, teamOf(maker));
  const tricks = result === "march" ? "all five tricks" : taken ? count(taken, "trick") : "none";
  const call = `${seating.shortWho(maker)} called ${suitName(trump)}`;
  const against = defender === undefined ? "" : ` ${seating.shortWho(defender)} defended alone.`;
  return {
    headline,
    points: `${count(points[team], "point")} for ${watching ? seating.teamName(team) : scorer}`,
    detail: alone
      ? `${call} alone and took ${tricks}.${against}`
      : `${call}, and the makers took ${tricks}.`,
    scorer,
  };
}

/** @param {number | null} winner @param {Seating} seating */
export function winnerWords(winner, seating) {
  if (winner === null) return "A tie";
  if (seating.me === null) return `${seating.teamName(winner)} wins`;
  return seating.usOrThem(winner) === "us" ? "You win!" : "They win";
}

/** @param {number[]} score @param {Seating} seating */
export const scoreWords = (score, seating) =>
  seating.teams.map((team) => `${seating.teamName(team)} ${score[team]}`).join(", ");

/** What happened at a step, or "" for a sweep. @param {Step} step @param {Seating} seating */
export function stepWords({ kind, seat, move = "", frame }, seating) {
  const [verb, subject, alone] = move.split(" ");
  /** @param {string} mine */
  const does = (mine, theirs = `${mine}s`) => seating.does(seat, mine, theirs);
  switch (kind) {
    case "deal":
      return `${does("deal")} and the ${cardName(frame.upcard)} is turned up.`;
    case "bid":
      if (verb === "swap") return `${does("swap")} three low cards for the kitty.`;
      if (verb === "defend") return `${does("defend")} alone.`;
      if (verb === "pass") return `${does("pass", "passes")}.`;
      if (subject === "N") return `${does("call")} no trump${alone ? ", going alone" : ""}.`;
      return `${does("make")} ${suitName(subject)} trump${alone ? ", going alone" : ""}.`;
    case "turn-down":
      return `The ${cardName(frame.upcard)} is turned down.`;
    case "pick-up":
      return `${does("pick")} up the ${cardName(frame.upcard)}.`;
    case "discard":
      return `${does("discard")} a card.`;
    case "play":
      return `${does(frame.trick.length === 1 ? "lead" : "play")} the ${spokenName(subject, frame.bowers)}.`;
    case "take":
      return `${does("take")} the trick.`;
    default: {
      if (!frame.outcome) return "";
      const { headline, points, detail } = resultWords(frame, frame.outcome, seating);
      return `${headline} ${points}. ${detail} ${scoreWords(frame.score, seating)}.`;
    }
  }
}
