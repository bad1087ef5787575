/** @import {Frame} from "../board/frame.js" */
/** @import {Step} from "../board/timeline.js" */
/** @import {TableState} from "../changes.js" */
/** @import {LiveStep} from "./playback.js" */
/** @import {Page} from "../page.js" */
/** @import {Hint, Error as Refusal, View} from "../../wire.js" */
import { announce, announceStep, playMoveSound } from "../announcer.js";
import { animateChange } from "../board/animation.js";
import { withPendingMove } from "../board/frame.js";
import { matchMoment } from "../board/moments.js";
import { Seating } from "../board/seating.js";
import { stepWords, winnerWords } from "../board/words.js";
import { wasLeftOut } from "../people/vacancies.js";
import { rematchWasDropped } from "../people/words.js";
import { SPEEDS, flightTime, settings } from "../settings.js";
import { sound } from "../sound.js";
import { Autoplay } from "./autoplay.js";
import { Banner } from "./banner.js";
import { choicesKey } from "./choices.js";
import { COACHED_PACE, coachWords, isCoached } from "./coaching.js";
import { isBidding } from "./controls.js";
import { missedWords } from "./hand-end.js";
import { Keyboard } from "./keyboard.js";
import { leaversNames } from "./leavers.js";
import { Outbox } from "./outbox.js";
import { Playback, placeOf } from "./playback.js";
import { presenceNews, wasNudged } from "./presence-news.js";
import { hintWords, moveWords, turnPrompt } from "./prompts.js";
import { recap } from "./recap.js";
import { Requests } from "./requests.js";
import { gameView } from "./screen.js";
import { Turn } from "./turn.js";
import { coachedPlace, noteCoachedPlace, noteWatched, watchedHand } from "./watched.js";

/** However far behind the playback is, a player keeps this share of their clock to think in. */
const CLOCK_KEPT = 0.8;
/** How long a card that plays itself is left in the hand, at normal speed. */
const AUTOPLAY_MS = 600;
/** Claimed tricks decide nothing, so their pauses are this much of the usual. */
const CLAIMED_PACE = 0.55;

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
  /** @type {Playback} */
  #playback;
  #outbox;
  #requests;
  #guard;
  #keyboard;
  #autoplay;
  #banner = new Banner(() => this.redraw());
  #turn = this.#newTurn();
  /** On the clock of `performance.now`. @type {number | null} */
  #clockEndsAt = null;
  #skipTimer = 0;
  #autoplayTimer = 0;
  #rematchDropped = false;
  #leftOut = false;
  #choices = "";
  /** The turn that the player has been told is theirs. @type {Turn | null} */
  #prompted = null;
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
    // A learner plays every card themselves.
    this.#autoplay = new Autoplay(
      this.#coached ? { lastCard: false, restAreMine: false } : settings,
    );
    this.#outbox = new Outbox(page.send);
    this.#requests = new Requests(page.send, (text) => this.#banner.show(text));
    this.#guard = page.guard;
    this.#keyboard = new Keyboard(page.root, {
      enter: () => this.#defaultAction(),
      escape: () => this.#turn.cancel(),
      moved: () => this.#guard.open(),
    });
    this.#playback = new Playback({
      present: (step, animated) => this.#present(step, animated),
      changed: () => this.#refresh(),
      speed: () => this.#speed,
      covered: () => document.hidden || Boolean(page.dialog.openTitle),
      solo: () => this.#solo,
      coached: () => this.#coached,
      coachedPlace,
      watchedHand,
    });
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) return this.#playback.catchUp();
      this.#guard.appeared();
      this.#noteWatched();
      this.#playback.resume();
    });
  }

  /** @param {TableState} state @param {View} view @param {{fresh: boolean, skip: boolean}} how */
  update(state, view, { fresh, skip }) {
    const before = this.#state;
    const newMatch = state.match !== before.match;
    if (newMatch || state.seq !== before.seq) this.#nextTurn();
    if (newMatch || before.table.status === "playing") this.#played = state;
    this.#state = state;
    this.#view = view;
    this.#banner.show(presenceNews(before, state));
    if (wasNudged(before, state)) sound("turn");
    const stands = !newMatch && state.seat !== null;
    this.#rematchDropped = stands && (this.#rematchDropped || rematchWasDropped(before, state));
    if (newMatch || state.table.status !== "playing")
      this.#leftOut = !skip && wasLeftOut(before, state);
    this.#renameLeavers(before, state);
    this.#setClock();
    this.#requests.settle(state);
    const hurry = this.#outbox.settle(state);
    const progress = {
      match: state.match,
      seat: this.#played.seat,
      number: view.hand_number,
      events: state.events,
      previousEvents: state.previous_events,
    };
    this.#playback.update(progress, { fresh, hurry, skip: skip || document.hidden });
    // A tab in the background may be waiting on a result, and so will not reach the turn's prompt.
    const waitedFor = view.legal.length > 0 && state.seq !== before.seq && !this.#solo;
    if (waitedFor && document.hidden && !this.#playback.caughtUp) sound("turn");
    this.#refresh();
  }

  /** Goes on after a dialog closes, at a speed that may have been changed in it. */
  resume() {
    this.#guard.appeared();
    this.#playback.resume();
    this.#refresh();
  }

  reconnected() {
    this.#outbox.resend();
    this.#requests.resend();
    this.#turn.reconnected();
    this.redraw();
  }

  /** @param {Refusal} refusal */
  refused(refusal) {
    this.#outbox.refuse(refusal);
    this.#requests.refuse(refusal);
    // A note goes at the next move, which may be too soon for a spectator to read it.
    if (this.#state.seat === null) this.#banner.show(refusal.message);
    else this.#turn.refused(refusal.message);
    this.redraw();
  }

  /** @param {Hint} hint */
  hinted({ match, seq, move, reason }) {
    const { step } = this.#playback;
    if (!step || match !== this.#state.match || seq !== this.#state.seq) return;
    const advice = moveWords(move, step.frame, this.#seating.bottom);
    const words = hintWords(move, reason || `${advice}.`, this.#legal, this.#turn.draft.alone);
    if (this.#turn.receiveHint(move, words)) announce(`Hint: ${advice}.`);
  }

  /** @param {{animated?: boolean, cause?: Step["kind"]}} how `cause` is a step that has just begun. */
  redraw({ animated = true, cause } = {}) {
    const { step } = this.#playback;
    if (!step) return;
    const { seat } = this.#state;
    const sent = this.#outbox.move;
    const frame = sent && seat !== null ? withPendingMove(step.frame, seat, sent) : step.frame;
    const legal = this.#legal;
    const sureLead = legal.length ? this.#autoplay.offer(this.#state) : null;
    /** @type {import("./screen.js").Screen} */
    const screen = {
      page: this.#page,
      state: this.#state,
      view: this.#view,
      seats: this.#played.table.seats,
      seating: this.#seating,
      step,
      frame,
      playback: this.#playback,
      legal,
      turn: this.#turn,
      clockEndsAt: this.#clockEndsAt,
      banner: this.#banner.view(),
      recapTitle: this.#recap?.title ?? null,
      openRecap: () => this.#openRecap(),
      claim: sureLead ? () => this.#claim(sureLead) : null,
      claimed: this.#claimed,
      coached: this.#coached,
      request: (message) => {
        this.#requests.post(this.#state, message);
        this.redraw();
      },
      requested: this.#requests.pending,
      rematchDropped: this.#rematchDropped,
      leftOut: this.#leftOut,
    };
    const content = gameView(screen);
    const change = {
      before: this.#drawn,
      after: frame,
      cause,
      duration: animated && frame !== this.#drawn ? flightTime() : 0,
    };
    animateChange(this.#page.root, change, () => this.#page.draw(content));
    this.#drawn = frame;
    const choices = choicesKey(screen);
    if (choices !== this.#choices) this.#guard.appeared();
    this.#choices = choices;
  }

  get #seating() {
    return new Seating(this.#played.table.seats, this.#played.seat);
  }

  /** Whether no other person would be kept waiting. */
  get #solo() {
    const { seat, table } = this.#state;
    return seat !== null && table.seats.every(({ kind }, at) => at === seat || kind !== "human");
  }

  get #coached() {
    return isCoached(this.#state.table);
  }

  /** Whether the screen shows the present, and no move is on its way. */
  get #ready() {
    return this.#playback.ready && !this.#outbox.move;
  }

  /** The moves on offer. */
  get #legal() {
    return this.#ready && !this.#autoplay.move(this.#state) ? this.#view.legal : [];
  }

  /** Whether the hand on the screen is being played out after "The rest are mine". */
  get #claimed() {
    const { step } = this.#playback;
    return (
      step !== null && !step.frame.outcome && this.#autoplay.hasClaimed(step.match, step.number)
    );
  }

  get #speed() {
    if (this.#coached) return SPEEDS[settings.speed] * COACHED_PACE;
    return SPEEDS[settings.speed] * (this.#claimed ? CLAIMED_PACE : 1);
  }

  get #recap() {
    const { step } = this.#playback;
    return step && recap(step, this.#seating, (title, body) => this.#page.dialog.open(title, body));
  }

  /** @param {TableState} before @param {TableState} after */
  async #renameLeavers(before, after) {
    const names = await leaversNames(this.#played.table.seats, before, after);
    if (!names.size || this.#played.match !== after.match) return;
    const { table } = this.#played;
    const seats = table.seats.map((seat) => {
      const name = names.get(seat.player ?? -1);
      return name ? { ...seat, name, face: null } : seat;
    });
    this.#played = { ...this.#played, table: { ...table, seats } };
    this.#page.chat.rename(names);
    this.redraw();
  }

  #newTurn() {
    return new Turn({
      legal: () => this.#legal,
      confirms: () => settings.confirm,
      whyNot: (card) => this.#view.why_not[card],
      submit: (move) => this.#submit(move),
      requestHint: () => {
        const { match, seq } = this.#state;
        return this.#page.send({ type: "hint", match, seq });
      },
      changed: (note) => {
        announce(note);
        this.redraw();
        this.#keyboard.restoreFocus();
      },
    });
  }

  #nextTurn() {
    this.#turn.end();
    this.#turn = this.#newTurn();
  }

  /** @param {string} lead */
  #claim(lead) {
    this.#autoplay.claim(this.#state);
    announce("The rest are yours.");
    this.#submit(lead);
  }

  /** @param {string} move */
  #submit(move) {
    this.#nextTurn();
    this.#outbox.post(this.#state, move);
    this.#sounded = move;
    playMoveSound(move);
    this.redraw();
  }

  /** Enter or Space, with nothing in focus: the next hand, or the computer's choice. */
  #defaultAction() {
    if (!this.#guard.admit()) return;
    const { step } = this.#playback;
    if (step?.frame.outcome || (this.#coached && step?.kind === "take")) this.#playback.next();
    else if (this.#state.table.hints) this.#turn.askForHint("play");
  }

  #openRecap() {
    const last = this.#recap;
    if (last) this.#page.dialog.open(last.title, last.content);
    this.#playback.hold();
  }

  #setClock() {
    const { time_left: left, turn_seconds: whole, paused } = this.#state.table;
    this.#clockEndsAt = left === null || paused ? null : performance.now() + left * 1000;
    clearTimeout(this.#skipTimer);
    if (left === null || whole === null || !this.#view.legal.length) return;
    this.#skipTimer = setTimeout(() => this.#skipForClock(), (left - whole * CLOCK_KEPT) * 1000);
  }

  /** The player's clock is running, so a result that they have not finished with becomes a line. */
  #skipForClock() {
    const result = this.#playback.skip();
    if (result) this.#banner.show(`Last hand: ${stepWords(result, this.#seating)}`);
    this.redraw();
  }

  /** @param {LiveStep} step @param {boolean} animated False when the playback skipped to it. */
  #present(step, animated) {
    const { missed, caughtUp } = this.#playback;
    const endsMatch = step.frame.outcome && caughtUp;
    if (animated) announceStep(step, this.#seating, !endsMatch && step.move !== this.#sounded);
    if (animated && endsMatch) sound(matchMoment(this.#view.winner, this.#seating).sound);
    if (missed) announce(`${missedWords(missed)} ${stepWords(step, this.#seating)}`);
    if (this.#coached) announce(coachWords(step, this.#seating));
    if (endsMatch) announce(winnerWords(this.#view.winner, this.#seating));
    this.#sounded = null;
    this.#turn.note = "";
    if (this.#coached) noteCoachedPlace(placeOf(step));
    if (!animated || step.kind === "deal") this.#noteWatched();
    this.#refresh({ animated, cause: step.kind });
  }

  /** A result that was missed still counts as missed until the next hand is on the screen. */
  #noteWatched() {
    const { step, missed } = this.#playback;
    if (!step || missed || (document.hidden && watchedHand(step.match))) return;
    noteWatched(step.match, step.number);
  }

  /** Draws the table, and if it is the player's turn, asks them or plays for them.
   * @param {Parameters<Game["redraw"]>[0]} [how] */
  #refresh(how) {
    this.redraw(how);
    clearTimeout(this.#autoplayTimer);
    const { step } = this.#playback;
    const move = this.#ready && this.#autoplay.move(this.#state);
    if (move) {
      this.#autoplayTimer = setTimeout(() => {
        this.#autoplay.sent(this.#state);
        this.#submit(move);
      }, AUTOPLAY_MS * this.#speed);
    } else if (step && this.#legal.length && this.#prompted !== this.#turn) {
      announce(turnPrompt(step.frame, this.#view));
      if (!this.#prompted && isBidding(this.#legal)) announce("The arrow keys reach your choices.");
      if (this.#autoplay.offer(this.#state)) announce("You can choose “The rest are mine”.");
      if (!this.#solo) sound("turn");
      this.#prompted = this.#turn;
    }
    this.#keyboard.restoreFocus();
  }
}
