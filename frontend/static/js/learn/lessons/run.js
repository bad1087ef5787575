// One run through a lesson. euchre_site/learn/lessons/staging.py has decided everything in it.
/** @import {Step} from "../../table/board/timeline.js" */
/** @import {Event} from "../../wire.js" */
import { timeline } from "../../table/board/timeline.js";

export const LEARNER = 0;

/**
 * A place where the lesson waits. A turn has `legal` moves, and a question has `answers`.
 * @typedef {object} Stop
 * @property {number} after How many events have been shown.
 * @property {string} text
 * @property {string} [task]
 * @property {string[]} [legal]
 * @property {string[]} [answers]
 * @property {boolean} [dims] Whether a turn shows which cards can't be played.
 * @property {string} [right]
 * @property {Record<string, string>} [replies] By move, answer or card.
 *
 * @typedef {{events: Event[], start: number, stops: Stop[]}} Scene
 */

export class Run {
  /** The scene's number, from 0. */
  scene = 0;
  finished = false;
  /** Why the last tap was wrong. */
  reply = "";
  #scenes;
  /** @type {Step[]} */
  #steps = [];
  #shown = 0;
  #nextStop = 0;

  /** @param {Scene[]} scenes @param {number} first */
  constructor(scenes, first) {
    this.#scenes = scenes;
    this.#open(first);
  }

  get step() {
    return this.#steps[this.#shown];
  }

  /** The stop that the learner is at, or null while cards are being played up to one. */
  get stop() {
    const stop = this.#scenes[this.scene].stops[this.#nextStop];
    return stop && this.#shown >= this.#placeOf(stop) ? stop : null;
  }

  /** Whether the lesson's first words are showing. */
  get atStart() {
    return this.scene === 0 && this.#nextStop === 0;
  }

  /** Shows one more step on the way to a stop. */
  advance() {
    if (!this.stop && !this.finished) this.#shown += 1;
  }

  /** @param {string} [choice] Left out for Next. @returns {boolean} Whether the lesson goes on. */
  choose(choice) {
    const { stop } = this;
    if (!stop) return false;
    if (choice !== stop.right) {
      this.reply = stop.replies?.[choice ?? ""] ?? "";
      return false;
    }
    this.reply = "";
    this.#nextStop += 1;
    if (this.#nextStop < this.#scenes[this.scene].stops.length) this.advance();
    else if (this.scene + 1 < this.#scenes.length) this.#open(this.scene + 1);
    else this.finished = true;
    return true;
  }

  /** @param {number} number */
  #open(number) {
    const { events, start } = this.#scenes[number];
    this.scene = number;
    this.#steps = timeline(events, [LEARNER]);
    this.#nextStop = 0;
    this.#shown = this.#stepAfter(start);
  }

  /** A taken trick stays on the felt while it is talked about, and goes before the next lead.
   * @param {Stop} stop */
  #placeOf({ after, legal }) {
    const place = this.#stepAfter(after);
    return legal && this.#steps[place].kind === "take" ? place + 1 : place;
  }

  /** Every step but a sweep is an event. @param {number} events */
  #stepAfter(events) {
    return this.#steps.flatMap(({ kind }, at) => (kind === "sweep" ? [] : [at]))[events - 1];
  }
}
