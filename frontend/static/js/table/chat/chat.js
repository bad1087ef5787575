/** @import {Page} from "../page.js" */
/** @import {SocketStatus} from "../socket.js" */
/** @import {Chat as Line, Person, Error as Refusal, State} from "../../wire.js" */
import { html, nothing, render } from "../../vendor/lit-html.js";
import { announce } from "../announcer.js";
import { icon } from "../board/icons.js";
import { Composer } from "./composer.js";
import { openModeration, peopleView } from "./moderation.js";
import { panelView } from "./panel.js";
import { speakers } from "./speakers.js";

const LINES_KEPT = 100;
const BUBBLE_MS = 4000;
const BUBBLE_MS_A_LETTER = 60;
const LONGEST_BUBBLE_MS = 9000;
/** The sheet stays this long after a reaction, to show which was sent. */
const LINGER_MS = 600;
/** A tap this soon after the sheet has closed was meant for the sheet, and not for a bid under it. */
const SAME_TAP_MS = 500;

const roomForColumn = matchMedia(
  "(min-width: 62em) and (min-height: 36em) and (min-aspect-ratio: 5/4)",
);

/**
 * The table's chat. It is a column beside the table where there is room. Elsewhere lines show as
 * bubbles by the seats, and a button opens a sheet to write in. Neither stops the game.
 */
export class Chat {
  #page;
  #element;
  #composer;
  /** @type {State | null} */
  #state = null;
  /** @type {Line[]} */
  #lines = [];
  /** @type {Map<number, Line>} */
  #bubbles = new Map();
  #unread = 0;
  /** Whether the lines that arrive are old ones, which every new socket is sent. */
  #inHistory = true;
  /** Whether the player opened or closed it. Null leaves that to the room and the company. @type {boolean | null} */
  #wanted = null;
  #typing = false;
  #chosen = "";
  #shut = false;
  /** Where the sheet ended when it was last closed, and until when a tap there is a slip. */
  #uncovered = { bottom: 0, until: 0 };

  /** @param {Page} page @param {HTMLElement} element Beside the table, in the same parent. */
  constructor(page, element) {
    this.#page = page;
    this.#element = element;
    this.#composer = new Composer(page.send);
    roomForColumn.addEventListener("change", () => this.#show(this.#typing || null));
    element.addEventListener("keydown", (event) => {
      // The arrow keys, Enter and Space belong to the message here, and not to the game.
      event.stopPropagation();
      if (event.key !== "Escape") return;
      if (!roomForColumn.matches) this.#close();
      else if (event.target instanceof HTMLElement) event.target.blur();
    });
    page.root.addEventListener("click", (event) => this.#ignoreSlip(event), { capture: true });
    page.root.addEventListener("click", (event) => {
      const onButton = event.composedPath().includes(this.#button ?? element);
      if (this.#wanted && !roomForColumn.matches && !onButton) this.#show(null);
    });
  }

  /** @param {SocketStatus} status */
  connectionIs(status) {
    this.#inHistory = true;
    // The server answers a ping only after it has sent the old lines.
    if (status === "open") this.#page.send({ type: "ping" });
    else this.#composer.lost();
    this.#shut = status === "gone";
    this.#draw();
  }

  historyEnded() {
    this.#inHistory = false;
  }

  /** @param {State} state */
  update(state) {
    const before = this.#state;
    this.#state = state;
    // A phone shows the call's button in the sheet, so the chat's button has to point to it.
    const newCall = before?.view && state.call && state.call.url !== before.call?.url;
    if (newCall && !state.is_host) this.#unread += 1;
    this.#draw();
  }

  /** @param {Line} line */
  receive(line) {
    if (this.#lines.some(({ id }) => id === line.id)) return;
    this.#lines = [...this.#lines, line].sort((a, b) => a.id - b.id).slice(-LINES_KEPT);
    const mine = line.player.id === this.#state?.player;
    if (mine) this.#composer.delivered();
    else this.#unread += 1;
    if (!this.#inHistory) {
      if (!mine) announce(`${this.#people.get(line.player.id)?.name} says: ${line.text}`);
      this.#bubble(line);
    }
    this.#redraw();
  }

  /** @param {Map<number, string>} names By player. */
  rename(names) {
    this.#lines = this.#lines.map((line) => {
      const name = names.get(line.player.id) ?? line.player.name;
      return { ...line, player: { ...line.player, name } };
    });
    this.#draw();
  }

  /** @param {Refusal} refusal @returns {boolean} Whether it answered something said here. */
  refused(refusal) {
    if (!this.#composer.refused(refusal)) return false;
    this.#show(true);
    return true;
  }

  /** What this player has just said, as a bubble. @param {number | null} [player] */
  bubbleView(player) {
    const line = this.#bubbles.get(player ?? -1);
    return line && !this.#isOpen
      ? html`<span class="speech" aria-hidden="true"><bdi>${line.text}</bdi></span>`
      : nothing;
  }

  button() {
    const offered = this.#hasCompany || this.#state?.table.visibility === "public";
    if (!offered || (this.#isOpen && roomForColumn.matches)) return nothing;
    return html`<button
      type="button"
      class="round chat-button"
      data-unread=${this.#unread || nothing}
      aria-label=${this.#unread ? `Chat, ${this.#unread} new` : "Chat"}
      aria-expanded=${this.#isOpen}
      @click=${() => (this.#isOpen ? this.#close() : this.#open())}
    >
      ${icon("chat")}
    </button>`;
  }

  /** @returns {HTMLElement | null} */
  get #button() {
    return this.#page.root.querySelector(".chat-button");
  }

  /** Whether there is, was or may soon be someone to talk to. */
  get #hasCompany() {
    const { table, player, call } = this.#state ?? {};
    const others = table?.seats.some(
      (seat) => (seat.kind !== "bot" && seat.player !== player) || seat.claimant,
    );
    return Boolean(others || call || this.#lines.length || this.#composer.draft);
  }

  get #isOpen() {
    return !this.#shut && (this.#wanted ?? (roomForColumn.matches && this.#hasCompany));
  }

  get #people() {
    return speakers(this.#state?.table.seats ?? [], this.#lines);
  }

  /** The box is not focused, since that would raise a phone's keyboard over the cards. */
  #open() {
    this.#show(true);
    this.#element.focus();
  }

  #close() {
    const usingKeyboard = this.#element.querySelector(":is(button, a):focus-visible");
    const { bottom } = this.#element.getBoundingClientRect();
    this.#uncovered = { bottom, until: performance.now() + SAME_TAP_MS };
    this.#show(roomForColumn.matches ? false : null);
    if (usingKeyboard) this.#button?.focus();
  }

  /** @param {MouseEvent} event */
  #ignoreSlip(event) {
    const { bottom, until } = this.#uncovered;
    const onChoice = event.target instanceof Element && event.target.closest(".bidding, .chair");
    if (!onChoice || !event.detail || event.clientY > bottom || performance.now() > until) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  /** @param {boolean | null} wanted */
  #show(wanted) {
    this.#wanted = wanted;
    this.#chosen = "";
    if (!this.#isOpen) this.#typing = false;
    this.#redraw();
  }

  /** @param {Line} line */
  #bubble(line) {
    this.#bubbles.set(line.player.id, line);
    const lasts = Math.min(BUBBLE_MS + BUBBLE_MS_A_LETTER * line.text.length, LONGEST_BUBBLE_MS);
    setTimeout(() => {
      if (this.#bubbles.get(line.player.id) === line) this.#bubbles.delete(line.player.id);
      this.#page.redraw();
    }, lasts);
  }

  /** @param {string} text */
  #react(text) {
    if (this.#chosen) return;
    if (this.#composer.react(text)) {
      this.#chosen = text;
      setTimeout(() => {
        const done = this.#chosen && !roomForColumn.matches && !this.#typing;
        this.#chosen = "";
        if (done) this.#close();
        else this.#draw();
      }, LINGER_MS);
    }
    this.#draw();
  }

  #openMore() {
    const { dialog, call } = this.#page;
    const others = [...this.#people.values()].filter(({ id }) => id !== this.#state?.player);
    const people = peopleView(others, (person) => this.moderate(person));
    if (roomForColumn.matches) dialog.open("Mute, block or report whom?", people);
    else
      dialog.open(
        "More",
        html`${call.editButton()} ${others.length ? html`<h3>Mute, block or report</h3>` : nothing}
        ${people}`,
      );
  }

  /** Offers to mute, block or report. @param {Person} person */
  moderate(person) {
    openModeration(this.#page.dialog, person, this.#state?.table.code ?? "", () => {
      this.#lines = this.#lines.filter(({ player }) => player.id !== person.id);
      this.#bubbles.delete(person.id);
      this.#redraw();
    });
  }

  #redraw() {
    this.#draw();
    this.#page.redraw();
  }

  #draw() {
    const state = this.#state;
    const isColumn = roomForColumn.matches;
    const open = state && this.#isOpen;
    this.#element.hidden = !open;
    this.#element.dataset.shape = isColumn ? "column" : "sheet";
    this.#element.parentElement?.toggleAttribute("data-chat-column", Boolean(open) && isColumn);
    if (!open) return;
    this.#unread = 0;
    const panel = panelView({
      state,
      lines: this.#lines,
      people: this.#people,
      composer: this.#composer,
      call: this.#page.call,
      isColumn,
      typing: this.#typing,
      chosen: this.#chosen,
      setTyping: (typing) => {
        this.#typing = typing;
        // Hiding the box blurs it in the middle of a draw.
        queueMicrotask(() => this.#draw());
      },
      submit: () => {
        this.#composer.submit();
        this.#draw();
        this.#element.querySelector(".chat-log")?.scrollTo(0, 0);
      },
      react: (text) => this.#react(text),
      openMore: () => this.#openMore(),
      close: () => this.#close(),
    });
    render(panel, this.#element);
  }
}
