/** @import {Frame} from "../board/frame.js" */
/** @import {Step} from "../board/timeline.js" */
/** @import {Event} from "../../wire.js" */
import { timeline } from "../board/timeline.js";

/** How long each step stays before the next, in milliseconds at normal speed. */
const PAUSE_MS = {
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
/** What must be read stays this long at any speed. @type {Partial<typeof PAUSE_MS>} */
const MIN_PAUSE_MS = { take: 300, result: 4000 };
/** More steps than a hand has. A viewer who is this far behind skips to the present. */
const MAX_QUEUE = 48;

/**
 * A step, with its hand's number from 1, and the last frame of the hand before.
 * @typedef {Step & {number: number, previousHand: Frame | null}} LiveStep
 *
 * @typedef {object} Progress How far the match has come, as one viewer knows it.
 * @property {string | null} match
 * @property {number | null} seat
 * @property {number} number The latest hand's.
 * @property {Event[]} events The latest hand's.
 * @property {Event[]} previousEvents
 *
 * @typedef {object} PlaybackOwner
 * @property {(step: LiveStep, animated: boolean) => void} present `animated` is false for a skip.
 * @property {() => number} speed A multiplier for every pause.
 * @property {() => boolean} holdsResult Whether a hand's result waits to be dismissed.
 */

/** Bots answer at once, so this queues what happened and plays it at the viewer's speed. */
export class Playback {
  /** The step on the screen. @type {LiveStep | null} */
  step = null;
  /** @type {LiveStep[]} */
  #queue = [];
  /** The last hand that was queued. @type {Progress & {steps: LiveStep[]} | null} */
  #queued = null;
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
   * Queues the steps that are new since the last update.
   * @param {Progress} progress
   * @param {object} how
   * @param {boolean} [how.skip] Go straight to the present.
   * @param {boolean} [how.fresh] The match has just begun, with this viewer looking on.
   * @param {boolean} [how.hurry] The next step is the viewer's own move, so it needs no pause.
   */
  update(progress, { skip = false, fresh = false, hurry = false } = {}) {
    const { match, seat, number, events, previousEvents } = progress;
    const previous = timeline(previousEvents, [seat]);
    const steps = inHand(timeline(events, [seat]), number, previous.at(-1)?.frame ?? null);
    const last = this.#queued;
    this.#queued = { ...progress, steps };

    const continues = last !== null && last.match === match && last.seat === seat;
    if (continues && number === last.number) {
      this.#queue.push(...steps.slice(last.steps.length));
    } else if (continues && number === last.number + 1) {
      const ending = previous.slice(last.steps.length);
      this.#queue.push(...inHand(ending, last.number, last.steps[0].previousHand), ...steps);
    } else if (fresh && !this.caughtUp) {
      // A quicker player asked for the rematch, but this one has still to see the end.
      this.#queue.push(...steps);
    } else {
      this.#queue = [...steps];
      skip ||= !fresh;
      hurry = true;
    }
    if (skip || this.#queue.length > MAX_QUEUE) this.skip();
    else if (hurry) this.next();
    else this.resume();
  }

  /** Shows the next step now. */
  next() {
    const step = this.#queue.shift();
    if (step) this.#present(step, true);
    this.resume();
  }

  /** Sets the timer for the next step, by the settings as they stand. */
  resume() {
    clearTimeout(this.#timer);
    if (!this.step || this.caughtUp) return;
    const { kind } = this.step;
    if (kind === "result" && this.#owner.holdsResult()) return;
    const pause = Math.max(PAUSE_MS[kind] * this.#owner.speed(), MIN_PAUSE_MS[kind] ?? 0);
    this.#timer = setTimeout(() => this.next(), this.#shownAt + pause - performance.now());
  }

  /** Jumps to the present. */
  skip() {
    clearTimeout(this.#timer);
    const last = this.#queue.pop();
    this.#queue = [];
    if (last) this.#present(last, false);
  }

  /** @param {LiveStep} step @param {boolean} animated */
  #present(step, animated) {
    this.step = step;
    this.#shownAt = performance.now();
    this.#owner.present(step, animated);
  }
}

/** @param {Step[]} steps @param {number} number @param {Frame | null} previousHand @returns {LiveStep[]} */
const inHand = (steps, number, previousHand) =>
  steps.map((step) => ({ ...step, number, previousHand }));
