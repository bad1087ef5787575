/** @import {Page} from "../page.js" */
/** @import {Chat as Line, Person, Error as Refusal, State} from "../../wire.js" */
import { html, live, nothing, repeat } from "../../vendor/lit-html.js";
import { toldApart } from "../../look-alikes.js";
import { Seating } from "../board/seating.js";
import { icon } from "../board/icons.js";
import { announce } from "../announcer.js";
import { openModeration } from "./moderation.js";

const TITLE = "Chat";
const PHRASES = [
  "Hello!",
  "Good luck",
  "Well played",
  "Thanks, partner",
  "Sorry!",
  "One moment",
  "Good game",
];
const LINES_KEPT = 100;
const BUBBLE_MS = 5000;
/** The lines that follow a new socket's first state this closely are old ones, sent again. */
const HISTORY_WITHIN_MS = 700;
const LONGEST_LINE = 300;

/** The table's chat: a dialog to read and write in, and a bubble by whoever has just spoken. */
export class Chat {
  #page;
  /** @type {State | null} */
  #state = null;
  /** @type {Line[]} */
  #lines = [];
  /** @type {Map<number, Line>} */
  #bubbles = new Map();
  #unread = 0;
  #connectedAt = 0;
  #draft = "";
  /** What was sent and has not come back yet. It returns to the box if it is refused. */
  #pending = "";
  #error = "";

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
  }

  connected() {
    this.#connectedAt = performance.now();
    this.#restoreDraft();
  }

  /** @param {State} state */
  update(state) {
    this.#state = state;
    this.#refresh();
  }

  /** @param {Line} line */
  receive(line) {
    if (this.#lines.some(({ id }) => id === line.id)) return;
    this.#lines = [...this.#lines, line].sort((a, b) => a.id - b.id).slice(-LINES_KEPT);
    const mine = line.player.id === this.#state?.player;
    if (mine) this.#pending = "";
    else if (this.#page.dialog.openTitle !== TITLE) this.#unread += 1;
    if (performance.now() - this.#connectedAt > HISTORY_WITHIN_MS) {
      if (!mine) announce(`${this.#speaker(line)} says: ${line.text}`);
      this.#bubble(line);
    }
    this.#refresh();
    this.#page.redraw();
  }

  /** @param {Refusal} refusal @returns {boolean} Whether it answered something said here. */
  refused({ message }) {
    if (!this.#pending) return false;
    this.#restoreDraft();
    this.#error = message;
    this.#open();
    return true;
  }

  /** What this player has just said, as a bubble. @param {number | null} [player] */
  bubbleView(player) {
    const line = this.#bubbles.get(player ?? -1);
    return line
      ? html`<span class="speech" aria-hidden="true"><bdi>${line.text}</bdi></span>`
      : nothing;
  }

  button() {
    const { table, player } = this.#state ?? {};
    const others = table?.seats.some(
      ({ kind, player: other }) => kind !== "bot" && other !== player,
    );
    if (!others && !this.#lines.length && table?.visibility !== "public") return nothing;
    return html`<button
      type="button"
      class="round chat-button"
      data-unread=${this.#unread || nothing}
      aria-label=${this.#unread ? `Chat, ${this.#unread} new` : "Chat"}
      @click=${() => this.#open()}
    >
      ${icon("chat")}
    </button>`;
  }

  #restoreDraft() {
    this.#draft ||= this.#pending;
    this.#pending = "";
  }

  /** @param {Line} line */
  #bubble(line) {
    this.#bubbles.set(line.player.id, line);
    setTimeout(() => {
      if (this.#bubbles.get(line.player.id) === line) this.#bubbles.delete(line.player.id);
      this.#page.redraw();
    }, BUBBLE_MS);
  }

  /** Someone seated goes by the name on their seat, which tells namesakes apart. @param {Line} line */
  #speaker({ player }) {
    const seats = this.#state?.table.seats ?? [];
    const seat = seats.findIndex((occupant) => occupant.player === player.id);
    if (seat >= 0) return new Seating(seats, null).name(seat);
    const watchers = new Map(this.#lines.map((line) => [line.player.id, line.player.name]));
    watchers.set(player.id, player.name);
    for (const occupant of seats) watchers.delete(occupant.player ?? -1);
    const names = toldApart([...watchers.values()]);
    return `${names[[...watchers.keys()].indexOf(player.id)]} (watching)`;
  }

  /** @param {string} text */
  #say(text) {
    const sent = this.#page.send({ type: "chat", text });
    this.#error = sent ? "" : "You are offline. Send it again in a moment.";
    if (sent) this.#pending = text;
    return sent;
  }

  /** @param {SubmitEvent} event */
  #submit(event) {
    event.preventDefault();
    if (this.#draft.trim() && this.#say(this.#draft)) this.#draft = "";
    this.#refresh();
  }

  /** @param {Person} person */
  #openModeration(person) {
    openModeration(this.#page.dialog, person, this.#state?.table.code ?? "", () => {
      this.#lines = this.#lines.filter(({ player }) => player.id !== person.id);
      this.#bubbles.delete(person.id);
    });
  }

  /** The others who are seated, or who have spoken. */
  get #others() {
    const seats = this.#state?.table.seats ?? [];
    const names = new Map(this.#lines.map((line) => [line.player.id, this.#speaker(line)]));
    seats.forEach(
      ({ player }, seat) => player && names.set(player, new Seating(seats, null).name(seat)),
    );
    names.delete(this.#state?.player ?? -1);
    return [...names].map(([id, name]) => ({ id, name }));
  }

  #refresh() {
    if (this.#page.dialog.openTitle === TITLE) this.#open();
  }

  #open() {
    const { dialog } = this.#page;
    const { seat, player, table, view } = this.#state ?? {};
    const others = this.#others;
    dialog.open(
      TITLE,
      html`<div class="chat">
        ${
          view?.legal.length
            ? html`<button type="button" class="button gold" @click=${() => dialog.close()}>
                It’s your turn
              </button>`
            : nothing
        }
        ${
          seat === null && table?.status === "playing"
            ? html`<p class="muted">During the match, only other spectators see what you write.</p>`
            : nothing
        }
        <div class="chat-log" role="group" aria-label="Messages" tabindex="0">
          <div>
            ${this.#lines.length ? nothing : html`<p class="muted">Nobody has spoken yet.</p>`}
            ${repeat(
              this.#lines,
              ({ id }) => id,
              (line) =>
                html`<p>
                  <b><bdi>${line.player.id === player ? "You" : this.#speaker(line)}</bdi></b>
                  <bdi class="words">${line.text}</bdi>
                </p>`,
            )}
          </div>
        </div>
        <div class="phrases">
          ${PHRASES.map(
            (phrase) =>
              html`<button
                type="button"
                class="button"
                @click=${() => (this.#say(phrase) ? dialog.close() : this.#refresh())}
              >
                ${phrase}
              </button>`,
          )}
        </div>
        <form
          class="field-row"
          @submit=${(/** @type {SubmitEvent} */ event) => this.#submit(event)}
        >
          <input
            type="text"
            aria-label="Your message"
            placeholder="Type a message"
            dir="auto"
            autocomplete="off"
            enterkeyhint="send"
            maxlength=${LONGEST_LINE}
            .value=${live(this.#draft)}
            @input=${(/** @type {{target: HTMLInputElement}} */ { target }) => (this.#draft = target.value)}
          />
          <button class="button primary">Send</button>
        </form>
        <p class="form-error" role="alert">${this.#error}</p>
        ${
          others.length
            ? html`<details>
                <summary>Mute, block or report</summary>
                <div class="phrases">
                  ${others.map(
                    (person) =>
                      html`<button
                        type="button"
                        class="button"
                        @click=${() => this.#openModeration(person)}
                      >
                        <bdi>${person.name}</bdi>
                      </button>`,
                  )}
                </div>
              </details>`
            : nothing
        }
      </div>`,
    );
    if (!this.#unread) return;
    this.#unread = 0;
    this.#page.redraw();
  }
}
