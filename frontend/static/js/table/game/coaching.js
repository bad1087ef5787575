// What the coach says in a learner's first game. The server's events give every reason.
/** @import {Frame, Outcome} from "../board/frame.js" */
/** @import {Seating} from "../board/seating.js" */
/** @import {Step} from "../board/timeline.js" */
/** @import {Table, View} from "../../wire.js" */
import { cardName, suitName } from "../board/card-names.js";
import { count, tricksWon } from "../board/words.js";
import { teamOf } from "../board/seating.js";
import { turnPrompt } from "./prompts.js";

/** Every pause is this much of the usual. */
export const COACHED_PACE = 1.35;

/** @param {Table} table */
export const isCoached = ({ kind }) => kind === "coached";

/** Why a trick was taken, or why a hand scored what it did. Other steps get "".
 * @param {Step} step @param {Seating} seating */
export function coachWords(step, seating) {
  const { kind, frame } = step;
  if (kind === "take") return trickWords(step, seating);
  return frame.outcome ? scoreWords(frame, frame.outcome, seating) : "";
}

/** @param {Step} step @param {Seating} seating */
function trickWords({ seat, why = "led", frame }, seating) {
  const card = frame.trick.find((play) => play.seat === seat)?.card ?? "";
  const suit = suitName(card[1]);
  const name = `${cardName(card)}${frame.bowers[card] ? `, the ${frame.bowers[card]} bower,` : ""}`;
  const reason = {
    trump: `The ${name} is the highest trump played.`,
    only_trump: `The ${name} is the only trump played, and trump beats every other suit.`,
    led: `Nobody played trump, and the ${name} is the highest card of the suit led.`,
    only_led: `Nobody else played ${suit}, the suit led, and nobody played trump.`,
  }[why];
  return `${seating.does(seat, "take", "takes")} it for ${seating.usOrThem(seat)}. ${reason}`;
}

/** @param {Frame} frame @param {Outcome} outcome @param {Seating} seating */
function scoreWords(frame, { result, points }, seating) {
  const { maker, loners } = frame;
  if (maker === null) return "Nobody named trump, so nobody scores.";
  const ours = seating.usOrThem(maker) === "us";
  const taken = count(tricksWon(frame, teamOf(maker)), "trick");
  const worth = count(Math.max(...points), "point");
  const makers = `${ours ? "We" : "They"} named trump and took`;
  if (result === "euchred")
    return `${makers} ${taken}. Makers need three, so ${ours ? "they" : "we"} get ${worth}.`;
  if (result === "made") return `${makers} ${taken}. Three or four tricks score ${worth}.`;
  return `${makers} all five tricks${loners.includes(maker) ? " alone" : ""}, which scores ${worth}.`;
}

/** A turn's prompt, with what may be played. @param {Frame} frame @param {View} view */
export function coachedPrompt(frame, view) {
  if (frame.phase === "discard") return "You picked it up. Tap a card to discard";
  if (frame.phase !== "play") return turnPrompt(frame, view);
  if (!frame.trick.length) return "Your lead. Play any card";
  /** @param {string} card */
  const suitOf = (card) => (frame.bowers[card] && frame.trump) || card[1];
  const led = suitOf(frame.trick[0].card);
  const follows = view.legal.some((move) => suitOf(move.slice(-2)) === led);
  const suit = suitName(led);
  return follows
    ? `Follow suit: play a ${suit.slice(0, -1)}`
    : `You have no ${suit}. Play any card`;
}
