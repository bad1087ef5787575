import { html } from "../../vendor/lit-html.js";

const URGENT_SECONDS = 10;

/** Counts down by itself, so that the table need not be drawn again each second. */
class TurnClock extends HTMLElement {
  #timer = 0;
  #endsAt = 0;

  /** @param {number} time On the clock of `performance.now`. */
  set endsAt(time) {
    this.#endsAt = time;
    this.#tick();
  }

  connectedCallback() {
    this.#timer = setInterval(() => this.#tick(), 250);
  }

  disconnectedCallback() {
    clearInterval(this.#timer);
  }

  #tick() {
    const seconds = Math.max(Math.ceil((this.#endsAt - performance.now()) / 1000), 0);
    this.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    this.toggleAttribute("data-urgent", seconds <= URGENT_SECONDS);
  }
}
customElements.define("turn-clock", TurnClock);

/** @param {number} endsAt */
export const clockView = (endsAt) =>
  html`<turn-clock class="tag" role="timer" aria-label="Time left" .endsAt=${endsAt}></turn-clock>`;
