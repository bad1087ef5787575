// Which moment a hand or a match ends in. Each has its own picture and its own sound.
/** @import {Sound} from "../sound.js" */
/** @import {Frame, Outcome} from "./frame.js" */
/** @import {Seating} from "./seating.js" */

/**
 * @typedef {"point" | "march" | "euchre" | "loner" | "stopped" | "passed" | "won" | "lost" | "tied"} Kind
 *
 * @typedef {object} Moment
 * @property {Kind} kind
 * @property {"us" | "them" | null} team The side that it is good news for.
 * @property {Sound} sound
 */

/** @param {Frame} frame @param {Outcome} outcome @param {Seating} seating @returns {Moment} */
export function handMoment({ maker, loners }, { result, points }, seating) {
  if (maker === null) return { kind: "passed", team: null, sound: "passed" };
  const alone = loners.includes(maker);
  /** @type {Kind} */
  let kind = alone ? "stopped" : "point";
  if (result === "euchred") kind = "euchre";
  if (result === "march") kind = alone ? "loner" : "march";
  // A loner who is held to one point has scored, but it is the defenders who cheer.
  const scorer = points.findIndex((scored) => scored > 0);
  const team = seating.usOrThem(kind === "stopped" ? 1 - scorer : scorer);
  return { kind, team, sound: `${kind}-${seating.me === null ? "us" : team}` };
}

/** A spectator is glad for whoever wins. @param {number | null} winner @param {Seating} seating @returns {Moment} */
export function matchMoment(winner, seating) {
  if (winner === null) return { kind: "tied", team: null, sound: "tied" };
  const team = seating.usOrThem(winner);
  const kind = team === "us" || seating.me === null ? "won" : "lost";
  return { kind, team, sound: kind };
}
