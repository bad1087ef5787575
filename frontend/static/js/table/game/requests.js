/** @import {Error as Refusal, Seat, State} from "../../wire.js" */
import { RESEND_EVERY, isTemporary } from "./outbox.js";

/**
 * The requests that are safe to send twice, each with whether a seat has still to be granted it.
 * @type {Record<string, (seat: Seat, state: State) => boolean>}
 */
const OUTSTANDING = {
  rematch: (seat, { table }) => table.status === "finished" && !seat.wants_rematch,
  back: (seat) => Boolean(seat.stand_in),
};

/** Sends what a player asks for that is not a move. It gets through, or the player is told. */
export class Requests {
  /** @type {{type: string, match: string | null} | null} */
  #held = null;
  #timer = 0;
  #send;
  #tell;

  /** @param {(message: object) => boolean} send @param {(text: string) => void} tell */
  constructor(send, tell) {
    this.#send = send;
    this.#tell = tell;
  }

  /** The type of the request that no state has answered yet. */
  get pending() {
    return this.#held?.type ?? null;
  }

  /** @param {State} state @param {{type: string, seat?: number}} message */
  post({ match }, message) {
    if (message.type in OUTSTANDING) {
      this.#held = { type: message.type, match };
      this.resend();
    } else if (!this.#send(message)) {
      this.#tell("No connection. Try again when it’s back.");
    }
  }

  resend() {
    clearTimeout(this.#timer);
    if (!this.#held) return;
    this.#send({ type: this.#held.type });
    this.#timer = setTimeout(() => this.resend(), RESEND_EVERY);
  }

  /** @param {State} state */
  settle(state) {
    const { match, seat, table } = state;
    const held = this.#held;
    if (seat === null || held?.match !== match || !OUTSTANDING[held.type](table.seats[seat], state))
      this.#held = null;
  }

  /** @param {Refusal} refusal */
  refuse(refusal) {
    if (!isTemporary(refusal)) this.#held = null;
  }
}
