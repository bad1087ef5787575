/** @import {Error as Refusal, State} from "../../wire.js" */

export const RESEND_EVERY = 3000;

/** @param {Refusal} refusal */
export const isTemporary = ({ code }) => code === "unavailable" || code === "rate_limited";

/** Holds a move until a state shows it. A second copy does no harm: it is refused as stale. */
export class Outbox {
  /** @type {{type: "move", match: string | null, seq: number, move: string} | null} */
  #held = null;
  #timer = 0;
  #send;

  /** @param {(message: object) => void} send */
  constructor(send) {
    this.#send = send;
  }

  get move() {
    return this.#held?.move ?? null;
  }

  /** @param {State} state @param {string} move */
  post({ match, seq }, move) {
    this.#held = { type: "move", match, seq, move };
    this.resend();
  }

  resend() {
    clearTimeout(this.#timer);
    if (!this.#held) return;
    this.#send(this.#held);
    this.#timer = setTimeout(() => this.resend(), RESEND_EVERY);
  }

  /** @param {State} state @returns {boolean} Whether this state has moved past the held move. */
  settle({ match, seq }) {
    if (!this.#held || (match === this.#held.match && seq === this.#held.seq)) return false;
    this.#held = null;
    return true;
  }

  /** @param {Refusal} refusal */
  refuse(refusal) {
    if (!isTemporary(refusal)) this.#held = null;
  }
}
