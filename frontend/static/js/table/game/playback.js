/** @import {Step} from "../board/timeline.js" */
/** @import {View} from "../types.js" */
import { liveSteps, scoredSteps } from "../board/timeline.js";

/** How long each step stays before the next, in milliseconds at normal speed. */
const REST = {
  deal: 1400,
  bid: 850,
  "turn-down": 850,
  "pick-up": 850,
  discard: 600,
  play: 680,
  take: 1050,
  sweep: 520,
  result: 6000,
};
/** What must be read stays this long at any speed. */
const LEAST = { take: 300, result: 4000 };
/** More steps than a hand has: a viewer this far behind skips to the present. */
const BACKLOG = 48;

/**
 * @typedef {object} PlaybackOwner
 * @property {(step: Step, live: boolean) => void} present `live` is false after a skip.
 * @property {() => number} speed A multiplier for every rest.
 * @property {() => boolean} holdsResult Whether a hand's result waits to be dismissed.
 */

/** Bots answer at once, so this queues what happened and plays it at the viewer's speed. */
export class Playback {
  /** @type {Step | null} */
  step = null;
  /** @type {Step[]} */
  #queue = [];
  /** @type {{match: string | null, seat: number | null, hand: number, steps: number} | null} */
  #told = null;
  #shownAt = 0;
  #timer = 0;
  #owner;

  /** @param {PlaybackOwner} owner */
  constructor(owner) {
    this.#owner = owner;
  }

  get caughtUp() {
    return this.#queue.length === 0;
  }

  /**
   * Queues whatever this state adds to the last.
   * @param {{match: string | null, seat: number | null}} viewer
   * @param {View} view
   * @param {{skip?: boolean, fresh?: boolean, hurry?: boolean}} how `fresh` is a match that began
   *   before the viewer's eyes, and `hurry` one whose next step they have already seen.
   */
  update({ match, seat }, view, { skip = false, fresh = false, hurry = false }) {
    const { previous, outcome, score } = view;
    const over = view.phase === null;
    /** @param {Step[]} steps @param {number} number */
    const numbered = (steps, number) => steps.map((step) => ({ ...step, number }));
    const ended = () =>
      previous && outcome
        ? numbered(scoredSteps(previous, outcome, score, [seat]), view.hand_number - (over ? 0 : 1))
        : [];
    const steps = over ? ended() : numbered(liveSteps(view, seat), view.hand_number);
    const told = this.#told;
    this.#told = { match, seat, hand: view.hand_number, steps: steps.length };

    const same = told !== null && told.match === match && told.seat === seat;
    if (same && told.hand === view.hand_number) {
      this.#queue.push(...steps.slice(told.steps));
    } else if (same && told.hand + 1 === view.hand_number && !over) {
      this.#queue.push(...ended().slice(told.steps), ...steps);
    } else if (fresh && !this.caughtUp) {
      // A quicker player asked for the rematch, but this one has still to see the end.
      this.#queue.push(...steps);
    } else {
      this.#queue = steps;
      skip ||= !fresh;
      hurry = true;
    }
    if (skip || this.#queue.length > BACKLOG) this.skip();
    else if (hurry) this.next();
    else this.resume();
  }

  /** Shows the next step now. */
  next() {
    const step = this.#queue.shift();
    if (step) this.#present(step, true);
    this.resume();
  }

  /** Sets the timer for the next step, by the settings as they now stand. */
  resume() {
    clearTimeout(this.#timer);
    if (!this.step || this.caughtUp) return;
    const { kind } = this.step;
    if (kind === "result" && this.#owner.holdsResult()) return;
    const least = kind === "take" || kind === "result" ? LEAST[kind] : 0;
    const rest = Math.max(REST[kind] * this.#owner.speed(), least);
    this.#timer = setTimeout(() => this.next(), this.#shownAt + rest - performance.now());
  }

  /** Jumps to the present. */
  skip() {
    clearTimeout(this.#timer);
    const last = this.#queue.pop();
    this.#queue = [];
    if (last) this.#present(last, false);
  }

  /** @param {Step} step @param {boolean} live */
  #present(step, live) {
    this.step = step;
    this.#shownAt = performance.now();
    this.#owner.present(step, live);
  }
}
