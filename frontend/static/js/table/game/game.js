/** @import {Draft} from "./controls.js" */
/** @import {Frame} from "../board/frame.js" */
/** @import {Step} from "../board/timeline.js" */
/** @import {Hint, Refusal, State, View} from "../types.js" */
import { html, nothing } from "../../vendor/lit-html.js";
import { boardView } from "../board/board.js";
import { Seating } from "../board/seating.js";
import { cardName } from "../board/deck.js";
import { withMove } from "../board/frame.js";
import { icon } from "../board/icons.js";
import { animateChange } from "../board/animation.js";
import { verdict } from "../board/words.js";
import {
  bidPanel,
  handButtons,
  instruction,
  moveFor,
  moveWords,
  swappable,
  waitingWords,
} from "./controls.js";
import { clockView } from "./clock.js";
import { news, presenceTag, sidelinePrompt } from "./presence.js";
import { Keyboard } from "./keyboard.js";
import { openMenu } from "./menu.js";
import { announce, narrate, soundMove } from "../announcer.js";
import { Outbox } from "./outbox.js";
import { lookBack } from "./recap.js";
import { afterMatch } from "./rematch.js";
import { handResult, matchResult } from "./results.js";
import { SPEEDS, flightTime, settings } from "../settings.js";
import { Playback } from "./playback.js";
import { sound } from "../sound.js";
import { tableSummary } from "../summary.js";

/** However far behind the show is, a player gets this much of their clock to think in. */
const CLOCK_KEPT = 0.8;
const NEWS_STAYS = 5000;

/**
 * What the page lends to each of its screens.
 * @typedef {object} Page
 * @property {HTMLElement} root
 * @property {import("../dialog.js").Dialog} dialog
 * @property {(content: unknown) => void} draw
 * @property {(message: object) => boolean} send
 * @property {() => void} redraw
 * @property {import("../chat/chat.js").Chat} chat
 * @property {() => void} leave
 */

/** @returns {Draft} */
const blankDraft = () => ({ alone: false, raised: null, hinted: null, swap: null });

/** A live match: joins the server's states, the paced show and the player's taps. */
export class Game {
  #page;
  #state;
  #view;
  #playback;
  #outbox;
  /** The seats as they were played. Partners may swap while the result is still showing. */
  #cast;
  /** When the clock of the person on turn runs out. @type {number | null} */
  #endsAt = null;
  #hurrying = 0;
  #news = "";
  #keyboard;
  #draft = blankDraft();
  /** A reply to the player's last tap, shown in place of the prompt. */
  #note = "";
  /** What to do with the hint that is on its way. @type {"show" | "play" | null} */
  #asked = null;
  /** The move that was drawn before the server confirmed it. @type {string | null} */
  #foreseen = null;
  /** @type {Frame | null} */
  #drawn = null;

  /** @param {Page} page @param {State} state @param {View} view */
  constructor(page, state, view) {
    this.#page = page;
    this.#state = state;
    this.#view = view;
    this.#outbox = new Outbox(page.send);
    this.#keyboard = new Keyboard(page.root, () => this.#proceed());
    this.#cast = state;
    this.#playback = new Playback({
      present: (step, live) => this.#present(step, live),
      pace: () => SPEEDS[settings.speed],
      lingers: () => Boolean(page.dialog.openTitle) || this.#solo,
    });
  }

  /** @param {State} state @param {View} view @param {{fresh: boolean, skip: boolean}} how */
  update(state, view, how) {
    if (state.seq !== this.#state.seq || state.match !== this.#state.match) this.#clearTurn();
    this.#tell(news(this.#state, state));
    if (this.#cast.match !== state.match || this.#cast.table.status === "playing")
      this.#cast = state;
    this.#state = state;
    this.#view = view;
    this.#setClock();
    const hurry = this.#outbox.settle(state);
    this.#playback.follow(this.#cast, view, { ...how, hurry });
    this.#draw();
  }

  resume() {
    this.#playback.resume();
  }

  redraw() {
    this.#draw();
  }

  reconnected() {
    this.#asked = null;
    this.#outbox.resend();
    this.#draw();
  }

  /** @param {Refusal} refusal */
  refused(refusal) {
    this.#outbox.refuse(refusal);
    this.#asked = null;
    this.#say(refusal.message);
  }

  /** @param {Hint} hint */
  hinted({ match, seq, move, reason }) {
    const { frame } = this.#playback.step ?? {};
    if (!frame || !this.#asked || match !== this.#state.match || seq !== this.#state.seq) return;
    if (this.#asked === "play") return this.#move(move);
    this.#asked = null;
    const swap = move.startsWith("swap ") ? move.split(" ").slice(1) : null;
    this.#draft = { alone: move.endsWith(" alone"), raised: null, hinted: move, swap };
    this.#say(reason || moveWords(move, frame, this.#seating.bottom));
    announce(`Hint: ${moveWords(move, frame, this.#seating.bottom)}.`);
  }

  get #seating() {
    return new Seating(this.#cast.table.seats, this.#cast.seat);
  }

  /** Whether nobody else would be kept waiting. */
  get #solo() {
    const { seat, table } = this.#state;
    return seat !== null && table.seats.every(({ kind }, at) => at === seat || kind !== "human");
  }

  /** The moves on offer, which is none until the show has reached the present. */
  get #legal() {
    return this.#playback.caughtUp && !this.#outbox.move ? this.#view.legal : [];
  }

  #setClock() {
    const { time_left: left, turn_seconds: whole, paused } = this.#state.table;
    this.#endsAt = left === null || paused ? null : performance.now() + left * 1000;
    clearTimeout(this.#hurrying);
    if (left === null || whole === null || !this.#view.legal.length) return;
    this.#hurrying = setTimeout(() => this.#playback.skip(), (left - whole * CLOCK_KEPT) * 1000);
  }

  /** @param {string} words */
  #tell(words) {
    if (!words) return;
    this.#news = words;
    announce(words);
    setTimeout(() => {
      if (this.#news === words) this.#news = "";
      this.#draw();
    }, NEWS_STAYS);
  }

  #clearTurn() {
    this.#draft = blankDraft();
    this.#note = "";
    this.#asked = null;
  }

  /** @param {Step} step @param {boolean} live */
  #present(step, live) {
    const heard = step.move === this.#foreseen;
    this.#foreseen = null;
    this.#note = "";
    if (live) narrate(step, this.#seating, !heard);
    this.#draw({ live, dealt: step.kind === "deal" });
    if (this.#legal.length) {
      announce(instruction(step.frame, this.#view));
      if (!this.#solo) sound("turn");
    } else if (step.scored && this.#playback.caughtUp) {
      announce(verdict(this.#view.winner, this.#seating));
    }
    this.#keyboard.restoreFocus();
  }

  /** @param {string} note */
  #say(note) {
    this.#note = note;
    announce(note);
    this.#draw();
  }

  /** @param {string} move */
  #move(move) {
    if (!this.#legal.includes(move)) return;
    this.#clearTurn();
    this.#foreseen = move;
    this.#outbox.post(this.#state, move);
    soundMove(move);
    this.#draw();
  }

  /** @param {string} card */
  #tap(card) {
    const move = moveFor(this.#legal, card);
    const { swap } = this.#draft;
    if (swap) {
      if (!swappable(this.#legal, card)) return this.#say("Only tens and lower can be swapped.");
      this.#draft.swap = swap.includes(card)
        ? swap.filter((other) => other !== card)
        : [...swap, card].slice(-3);
      this.#say("");
    } else if (!move) {
      this.#draft.raised = null;
      const reason = this.#view.why_not[card] ?? "Make your bid first.";
      this.#say(this.#legal.length ? reason : "It isn’t your turn yet.");
    } else if (settings.confirm && this.#draft.raised !== card) {
      this.#draft.raised = card;
      this.#say(
        `Tap the ${cardName(card)} again to ${move.startsWith("play") ? "play" : "bury"} it.`,
      );
    } else {
      this.#move(move);
    }
  }

  /** @param {"show" | "play"} purpose */
  #ask(purpose) {
    const { match, seq, table } = this.#state;
    if (!table.hints || !this.#legal.length) return;
    const { hinted } = this.#draft;
    if (hinted && purpose === "play") return this.#move(hinted);
    if (!this.#page.send({ type: "hint", match, seq })) return;
    this.#asked = purpose;
    this.#draw();
  }

  #proceed() {
    if (this.#playback.step?.scored) this.#playback.next();
    else this.#ask("play");
  }

  /** @param {Step} step */
  #middle({ frame, scored }) {
    const seating = this.#seating;
    if (!scored) {
      return bidPanel(frame, seating.bottom, this.#legal, this.#draft, {
        move: (move) => this.#move(move),
        change: (change) => {
          Object.assign(this.#draft, change);
          this.#draw();
          this.#keyboard.restoreFocus();
        },
      });
    }
    if (this.#playback.caughtUp)
      return matchResult(scored, this.#view, seating, afterMatch(this.#page, this.#state));
    return handResult(scored, seating, {
      hands: () => this.#lookBack(),
      next: () => this.#playback.next(),
    });
  }

  get #past() {
    const { step } = this.#playback;
    return step ? lookBack(step, this.#view, this.#seating) : null;
  }

  #lookBack() {
    const past = this.#past;
    if (past) this.#page.dialog.open(past.title, past.content);
    this.#playback.resume();
  }

  #tools() {
    const { seat, table } = this.#state;
    const past = this.#past;
    return html`<button
        type="button"
        class="tool"
        ?disabled=${!past}
        @click=${() => this.#lookBack()}
      >
        ${icon("again")}${past?.title ?? "Last trick"}
      </button>
      ${seat === null ? html`<span class="tag">Watching</span>` : nothing}
      ${
        seat !== null && table.hints
          ? html`<button
              type="button"
              class="tool"
              ?disabled=${!this.#legal.length}
              @click=${() => this.#ask("show")}
            >
              ${icon("hint")}Hint
            </button>`
          : nothing
      }`;
  }

  /** @param {Frame} frame */
  #prompt(frame) {
    if (this.#asked) return html`<p>Thinking…</p>`;
    if (this.#note) return html`<p class="note">${this.#note}</p>`;
    if (this.#draft.swap)
      return html`<p class="yours">Pick three low cards to swap for the kitty</p>`;
    const sideline = sidelinePrompt(this.#page, this.#state);
    if (sideline) return sideline;
    if (this.#legal.length) return html`<p class="yours">${instruction(frame, this.#view)}</p>`;
    return html`<p>${waitingWords(frame, this.#seating)}</p>`;
  }

  /** @param {Frame} frame @param {number} seat */
  #tags(frame, seat) {
    const occupant = this.#cast.table.seats[seat];
    const timed = this.#playback.caughtUp && frame.turn === seat && this.#endsAt;
    return html`${timed ? clockView(timed) : nothing}${presenceTag(occupant)}
    ${this.#page.chat.said(occupant.player)}`;
  }

  #draw({ live = true, dealt = false } = {}) {
    const { step } = this.#playback;
    if (!step) return;
    const { seat, table } = this.#state;
    const lastHand = this.#view.last_hand;
    const sent = this.#outbox.move;
    const frame = sent && seat !== null ? withMove(step.frame, seat, sent) : step.frame;
    const leave =
      seat !== null && table.status === "playing" && table.kind !== "daily"
        ? this.#page.leave
        : null;
    const board = boardView(frame, this.#seating, {
      menu: html`<button
        type="button"
        class="round"
        aria-label="Settings and menu"
        @click=${() => openMenu(this.#page.dialog, tableSummary(table), leave)}
      >
        ${icon("menu")}
      </button>`,
      middle: html`${this.#middle(step)}${this.#news ? html`<p class="news">${this.#news}</p>` : nothing}`,
      aside: this.#page.chat.button(),
      progress:
        table.kind === "practice"
          ? "Practice"
          : lastHand
            ? `Hand ${step.number} of ${lastHand}`
            : undefined,
      tags: (at) => this.#tags(frame, at),
      prompt: this.#prompt(frame),
      hand:
        this.#cast.seat === null
          ? undefined
          : handButtons(frame, this.#cast.seat, this.#legal, this.#draft, (card) =>
              this.#tap(card),
            ),
      tools: this.#tools(),
    });
    const duration = live && frame !== this.#drawn ? flightTime() : 0;
    animateChange(this.#page.root, { before: this.#drawn, after: frame, dealt, duration }, () =>
      this.#page.draw(board),
    );
    this.#drawn = frame;
  }
}
