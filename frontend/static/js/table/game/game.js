/** @import {Frame} from "../board/frame.js" */
/** @import {Step} from "../board/timeline.js" */
/** @import {TableState} from "../changes.js" */
/** @import {Page} from "../page.js" */
/** @import {Hint, Error as Refusal, View} from "../../wire.js" */
import { announce, announceStep, playMoveSound } from "../announcer.js";
import { animateChange } from "../board/animation.js";
import { withPendingMove } from "../board/frame.js";
import { Seating } from "../board/seating.js";
import { winnerWords } from "../board/words.js";
import { SPEEDS, flightTime, settings } from "../settings.js";
import { sound } from "../sound.js";
import { Banner } from "./banner.js";
import { Keyboard } from "./keyboard.js";
import { Outbox } from "./outbox.js";
import { Playback } from "./playback.js";
import { presenceNews } from "./presence-news.js";
import { moveWords, turnPrompt } from "./prompts.js";
import { recap } from "./recap.js";
import { gameView } from "./screen.js";
import { Turn } from "./turn.js";

/** However far behind the playback is, a player keeps this share of their clock to think in. */
const CLOCK_KEPT = 0.8;

/**
 * A live match. States from the server go to the playback, the player's taps go through the
 * turn to the outbox, and the screen is drawn from all three.
 */
export class Game {
  #page;
  #state;
  #view;
  /** The state whose seats are drawn. Partners may swap while the result is still showing. */
  #played;
  #playback;
  #outbox;
  #keyboard;
  #banner = new Banner(() => this.redraw());
  #turn = this.#newTurn();
  /** On the clock of `performance.now`. @type {number | null} */
  #clockEndsAt = null;
  #skipTimer = 0;
  /** The player's own move, whose sound was played at the tap. @type {string | null} */
  #sounded = null;
  /** @type {Frame | null} */
  #drawn = null;

  /** @param {Page} page @param {TableState} state @param {View} view */
  constructor(page, state, view) {
    this.#page = page;
    this.#state = state;
    this.#view = view;
    this.#played = state;
    this.#outbox = new Outbox(page.send);
    this.#keyboard = new Keyboard(page.root, () => this.#defaultAction());
    this.#playback = new Playback({
      present: (step, animated) => this.#present(step, animated),
      speed: () => SPEEDS[settings.speed],
      holdsResult: () => Boolean(page.dialog.openTitle) || this.#solo,
    });
    document.addEventListener("visibilitychange", () => document.hidden && this.#playback.skip());
  }

  /** @param {TableState} state @param {View} view @param {{fresh: boolean, skip: boolean}} how */
  update(state, view, { fresh, skip }) {
    const before = this.#state;
    const newMatch = state.match !== before.match;
    if (newMatch || state.seq !== before.seq) this.#turn = this.#newTurn();
    if (newMatch || before.table.status === "playing") this.#played = state;
    this.#state = state;
    this.#view = view;
    this.#banner.show(presenceNews(before, state));
    this.#setClock();
    const hurry = this.#outbox.settle(state);
    const progress = {
      match: state.match,
      seat: this.#played.seat,
      number: view.hand_number,
      events: state.events,
      previousEvents: state.previous_events,
    };
    this.#playback.update(progress, { fresh, hurry, skip: skip || document.hidden });
    this.redraw();
  }

  /** Goes on after a dialog closes, at a speed that may have been changed in it. */
  resume() {
    this.#playback.resume();
  }

  reconnected() {
    this.#turn.pendingHint = null;
    this.#outbox.resend();
    this.redraw();
  }

  /** @param {Refusal} refusal */
  refused(refusal) {
    this.#outbox.refuse(refusal);
    this.#turn.refused(refusal.message);
  }

  /** @param {Hint} hint */
  hinted({ match, seq, move, reason }) {
    const { step } = this.#playback;
    if (!step || match !== this.#state.match || seq !== this.#state.seq) return;
    const advice = moveWords(move, step.frame, this.#seating.bottom);
    if (this.#turn.receiveHint(move, reason || advice)) announce(`Hint: ${advice}.`);
  }

  /** @param {{animated?: boolean, cause?: Step["kind"]}} how `cause` is a step that has just begun. */
  redraw({ animated = true, cause } = {}) {
    const { step, caughtUp } = this.#playback;
    if (!step) return;
    const { seat } = this.#state;
    const sent = this.#outbox.move;
    const frame = sent && seat !== null ? withPendingMove(step.frame, seat, sent) : step.frame;
    const content = gameView({
      page: this.#page,
      state: this.#state,
      view: this.#view,
      seats: this.#played.table.seats,
      seating: this.#seating,
      step,
      frame,
      caughtUp,
      legal: this.#legal,
      turn: this.#turn,
      clockEndsAt: this.#clockEndsAt,
      banner: this.#banner.view(),
      recapTitle: this.#recap?.title ?? null,
      openRecap: () => this.#openRecap(),
      nextHand: () => this.#playback.next(),
    });
    const change = {
      before: this.#drawn,
      after: frame,
      cause,
      duration: animated && frame !== this.#drawn ? flightTime() : 0,
    };
    animateChange(this.#page.root, change, () => this.#page.draw(content));
    this.#drawn = frame;
  }

  get #seating() {
    return new Seating(this.#played.table.seats, this.#played.seat);
  }

  /** Whether no other person would be kept waiting. */
  get #solo() {
    const { seat, table } = this.#state;
    return seat !== null && table.seats.every(({ kind }, at) => at === seat || kind !== "human");
  }

  /** The moves on offer. There are none until the playback has caught up. */
  get #legal() {
    return this.#playback.caughtUp && !this.#outbox.move ? this.#view.legal : [];
  }

  get #recap() {
    const { step } = this.#playback;
    return step && recap(step, this.#seating);
  }

  #newTurn() {
    return new Turn({
      legal: () => this.#legal,
      whyNot: (card) => this.#view.why_not[card],
      submit: (move) => this.#submit(move),
      requestHint: () => {
        const { match, seq, table } = this.#state;
        return table.hints && this.#page.send({ type: "hint", match, seq });
      },
      changed: (note) => {
        announce(note);
        this.redraw();
        this.#keyboard.restoreFocus();
      },
    });
  }

  /** @param {string} move */
  #submit(move) {
    this.#turn = this.#newTurn();
    this.#outbox.post(this.#state, move);
    this.#sounded = move;
    playMoveSound(move);
    this.redraw();
  }

  /** Enter or Space, with nothing in focus: the next hand, or the computer's choice. */
  #defaultAction() {
    if (this.#playback.step?.frame.outcome) this.#playback.next();
    else this.#turn.askForHint("play");
  }

  #openRecap() {
    const last = this.#recap;
    if (last) this.#page.dialog.open(last.title, last.content);
    this.#playback.resume();
  }

  #setClock() {
    const { time_left: left, turn_seconds: whole, paused } = this.#state.table;
    this.#clockEndsAt = left === null || paused ? null : performance.now() + left * 1000;
    clearTimeout(this.#skipTimer);
    if (left === null || whole === null || !this.#view.legal.length) return;
    this.#skipTimer = setTimeout(() => this.#playback.skip(), (left - whole * CLOCK_KEPT) * 1000);
  }

  /** @param {Step} step @param {boolean} animated False when the playback skipped to it. */
  #present(step, animated) {
    if (animated) announceStep(step, this.#seating, step.move !== this.#sounded);
    this.#sounded = null;
    this.#turn.note = "";
    this.redraw({ animated, cause: step.kind });
    if (this.#legal.length) {
      announce(turnPrompt(step.frame, this.#view));
      if (!this.#solo) sound("turn");
    } else if (step.frame.outcome && this.#playback.caughtUp) {
      announce(winnerWords(this.#view.winner, this.#seating));
    }
    this.#keyboard.restoreFocus();
  }
}
