/** @import {Error as Refusal} from "../../wire.js" */

/** A second tap on the same reaction this soon is an unsteady hand. */
const SAME_TAP_MS = 1500;
/** These answer a move or a choice of seat, whatever was said just before. */
const NOT_ABOUT_CHAT = ["illegal", "not_your_turn", "seat_taken", "stale"];

/** What the player is writing. Typed words come back to the box unless they were delivered. */
export class Composer {
  draft = "";
  error = "";
  /** Sent and not yet answered, oldest first. @type {{text: string, typed: boolean}[]} */
  #pending = [];
  #lastReaction = { text: "", at: 0 };
  #send;

  /** @param {(message: object) => boolean} send */
  constructor(send) {
    this.#send = send;
  }

  submit() {
    if (this.draft.trim() && this.#say(this.draft, true)) this.draft = "";
  }

  /** @param {string} text @returns {boolean} Whether it was sent. */
  react(text, now = performance.now()) {
    const last = this.#lastReaction;
    if (last.text === text && now - last.at < SAME_TAP_MS) return false;
    if (!this.#say(text, false)) return false;
    this.#lastReaction = { text, at: now };
    return true;
  }

  /** The server has passed on a line of this player's. */
  delivered() {
    this.#pending.shift();
  }

  /** @param {Refusal} refusal @returns {boolean} Whether it answered something said here. */
  refused({ code, message }) {
    if (!this.#pending.length || NOT_ABOUT_CHAT.includes(code)) return false;
    this.#restore(this.#pending.splice(0, 1));
    this.error = message;
    return true;
  }

  /** The socket closed, so what was on its way may not have arrived. */
  lost() {
    if (this.#pending.length) this.error = "The connection dropped. That may not have been sent.";
    this.#restore(this.#pending.splice(0));
  }

  /** @param {{text: string, typed: boolean}[]} lines */
  #restore(lines) {
    const typed = lines.filter((line) => line.typed).map((line) => line.text);
    this.draft = [...typed, this.draft].filter(Boolean).join(" ");
  }

  /** @param {string} text @param {boolean} typed */
  #say(text, typed) {
    const sent = this.#send({ type: "chat", text });
    this.error = sent ? "" : "You are offline. Send it again in a moment.";
    if (sent) this.#pending.push({ text, typed });
    return sent;
  }
}
