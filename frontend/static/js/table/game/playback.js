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
  result: 4000,
};
/** A euchre, a march or a loner stays this much longer than an ordinary result. */
const BIG_RESULT_MS = 1500;
/** What must be read stays this long at any speed. @type {Partial<typeof PAUSE_MS>} */
const MIN_PAUSE_MS = { take: 300, result: 3000 };
/** How long the cards take to come to rest. @type {Partial<typeof PAUSE_MS>} */
const LANDING_MS = { deal: 1200, "turn-down": 500, "pick-up": 450 };
/** More steps than a hand has. A viewer who is this far behind other people catches up. */
const MAX_QUEUE = 48;
/** A deal and a round of bids, which are worth showing after a result that was missed. */
const SHORT_QUEUE = 6;

/**
 * A step, with its match, its hand's number from 1, and the last frame of the hand before.
 * @typedef {Step & {match: string | null, number: number, previousHand: Frame | null}} LiveStep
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
 * @property {() => void} changed The same step has landed, or is held, or has a new end.
 * @property {() => number} speed A multiplier for every pause.
 * @property {() => boolean} covered Whether the table is out of sight, so that a result must wait.
 * @property {() => boolean} solo Whether no other person would be kept waiting.
 * @property {() => boolean} [coached] Whether each trick and result stays until `next`.
 * @property {() => string | null} [coachedPlace] The `placeOf` the last coached step shown.
 * @property {(match: string | null) => number | undefined} watchedHand The last one shown.
 */

/** Bots answer at once, so this queues what happened and plays it at the viewer's speed. */
export class Playback {
  /** The step on the screen. @type {LiveStep | null} */
  step = null;
  /** When that step gives way, on the clock of `performance.now`. @type {number | null} */
  endsAt = null;
  /** If that step is a result that was caught up with, how many hands ended unseen. */
  missed = 0;
  /** @type {LiveStep[]} */
  #queue = [];
  /** The last hand that was queued. @type {Progress & {steps: LiveStep[]} | null} */
  #queued = null;
  #shownAt = 0;
  #held = false;
  #waitedForViewer = false;
  #landing = false;
  #timer = 0;
  #landingTimer = 0;
  #owner;

  /** @param {PlaybackOwner} owner */
  constructor(owner) {
    this.#owner = owner;
  }

  get caughtUp() {
    return this.#queue.length === 0;
  }

  /** Whether the present is on the screen, with its cards at rest. */
  get ready() {
    return this.caughtUp && !this.#landing;
  }

  /**
   * Queues the steps that are new since the last update.
   * @param {Progress} progress
   * @param {object} how
   * @param {boolean} [how.skip] Catch up, instead of showing every step.
   * @param {boolean} [how.fresh] The match has just begun, with this viewer looking on.
   * @param {boolean} [how.hurry] The next step is the viewer's own move, so it needs no pause.
   */
  update(progress, { skip = false, fresh = false, hurry = false } = {}) {
    const { match, seat, number, events, previousEvents } = progress;
    /** @param {Step[]} steps @param {number} number @param {Frame | null} previousHand */
    const inHand = (steps, number, previousHand) =>
      steps.map((step) => ({ ...step, match, number, previousHand }));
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
      if (!last && this.#returnToPlace([...inHand(previous, number - 1, null), ...steps])) return;
      const unseen = (this.#owner.watchedHand(match) ?? number) < number;
      const sameSeat = last === null || last.seat === seat;
      const ending = unseen && sameSeat ? inHand(previous.slice(-1), number - 1, null) : [];
      this.#queue = [...ending, ...steps];
      this.step = null;
      skip ||= !fresh;
      hurry = true;
    }
    if (skip || (this.#queue.length > MAX_QUEUE && !this.#owner.solo())) this.catchUp();
    else if (hurry) this.next();
    else this.resume();
  }

  /** Shows the next step now. */
  next() {
    const step = this.#queue.shift();
    if (step) this.#present(step, true);
  }

  /** Keeps the result on the screen until `next`. */
  hold() {
    if (this.step?.kind !== "result" || this.caughtUp) return;
    this.#held = true;
    this.resume();
  }

  /** Sets the timer for the next step, by the settings as they stand. */
  resume() {
    const before = this.endsAt;
    this.#schedule();
    if (this.step?.kind === "result" && this.endsAt !== before) this.#owner.changed();
  }

  /** Jumps to the present, but stops first at the latest result that the viewer has not left. */
  catchUp() {
    if (this.#owner.coached?.() && this.#keepForCoach()) return;
    const ahead = this.#queue;
    const at = ahead.map(({ kind }) => kind).lastIndexOf("result");
    const onResult = this.step?.kind === "result";
    // A result with nothing after it is the match's own, and so is the present.
    if (at === ahead.length - 1 || (at < 0 && !onResult)) return void this.skip();
    const after = ahead.slice(at + 1);
    this.#queue = after.length > SHORT_QUEUE ? after.slice(-1) : after;
    if (at < 0) return this.resume();
    const { match, number } = ahead[at];
    const watched = this.#owner.watchedHand(match) ?? number;
    this.#present(ahead[at], false, Math.max(number - watched + 1, 1));
  }

  /** Jumps to the present. @returns {LiveStep | undefined} The latest result that this cut short. */
  skip() {
    const last = this.#queue.pop();
    if (!last) return undefined;
    const passed = [...(this.step ? [this.step] : []), ...this.#queue];
    this.#queue = [];
    this.#present(last, false);
    return passed.filter(({ kind }) => kind === "result").at(-1);
  }

  /** The bots may be a whole hand ahead of a learner who sits out, so a reload takes up the step
   * that was showing. @param {LiveStep[]} steps @returns {boolean} Whether it did. */
  #returnToPlace(steps) {
    const at = steps.map(placeOf).lastIndexOf(this.#owner.coachedPlace?.() ?? "");
    const ahead = steps.slice(at + 1);
    if (at < 0 || ahead.some(({ seat, move }) => move && seat === this.#queued?.seat)) return false;
    this.#queue = ahead;
    this.#present(steps[at], false);
    return true;
  }

  /** A learner misses no trick by looking away, and a reload brings back the one that they were at.
   * @returns {boolean} Whether there is no more catching up to do. */
  #keepForCoach() {
    if (this.step) {
      this.resume();
      return true;
    }
    const me = this.#queued?.seat;
    const at = this.#queue
      .map(({ kind, seat, move }) => kind === "take" || (seat === me && Boolean(move)))
      .lastIndexOf(true);
    if (this.#queue[at]?.kind !== "take" || this.#queue.some(({ kind }) => kind === "result"))
      return false;
    const [take] = this.#queue.splice(0, at + 1).slice(-1);
    this.#present(take, false);
    return true;
  }

  #schedule() {
    clearTimeout(this.#timer);
    this.endsAt = null;
    if (!this.step || this.caughtUp || this.#held) return;
    const { kind, frame } = this.step;
    if (kind === "result") {
      const covered = this.#owner.covered();
      // A result that was out of sight gets its whole time once it can be seen.
      if (this.#waitedForViewer) this.#shownAt = performance.now();
      this.#waitedForViewer = covered;
      if (covered) return;
    }
    const pause = (PAUSE_MS[kind] + (isBigResult(frame) ? BIG_RESULT_MS : 0)) * this.#owner.speed();
    this.endsAt = this.#shownAt + Math.max(pause, MIN_PAUSE_MS[kind] ?? 0);
    const goOn = () => (kind === "result" && this.#owner.covered() ? this.resume() : this.next());
    this.#timer = setTimeout(goOn, this.endsAt - performance.now());
  }

  /** @param {LiveStep} step @param {boolean} animated */
  #present(step, animated, missed = 0) {
    this.step = step;
    this.missed = missed;
    this.#shownAt = performance.now();
    const explained = step.kind === "take" || step.kind === "result";
    this.#held =
      (missed > 0 && this.#owner.solo()) || Boolean(explained && this.#owner.coached?.());
    this.#waitedForViewer = false;
    this.#land(animated ? (LANDING_MS[step.kind] ?? 0) * this.#owner.speed() : 0);
    this.#schedule();
    this.#owner.present(step, animated);
  }

  /** @param {number} duration */
  #land(duration) {
    clearTimeout(this.#landingTimer);
    this.#landing = duration > 0;
    if (!this.#landing) return;
    this.#landingTimer = setTimeout(() => {
      this.#landing = false;
      this.#owner.changed();
    }, duration);
  }
}

/** Names a step in a way that outlasts a reload. @param {LiveStep} step */
export const placeOf = ({ match, number, kind, seat, move, frame }) =>
  [match, number, frame.phase, frame.tricks.length, kind, seat, move].join();

/** @param {Frame} frame */
const isBigResult = ({ outcome, loners }) =>
  outcome && (loners.length > 0 || outcome.result === "euchred" || outcome.result === "march");
