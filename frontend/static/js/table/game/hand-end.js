// What goes under a hand's result: how long it stays, and the buttons that hold it or move on.
/** @import {Playback} from "./playback.js" */
import { html, nothing } from "../../vendor/lit-html.js";

/** A bar that empties by itself, so that the table need not be drawn again. */
class TimeBar extends HTMLElement {
  #endsAt = 0;

  /** @param {number} time On the clock of `performance.now`. */
  set endsAt(time) {
    this.#endsAt = time;
    if (this.isConnected) this.connectedCallback();
  }

  connectedCallback() {
    for (const running of this.getAnimations()) running.cancel();
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const duration = Math.max(this.#endsAt - performance.now(), 0);
    this.animate({ transform: ["scaleX(1)", "scaleX(0)"] }, { duration });
  }
}
customElements.define("time-bar", TimeBar);

/** @param {number} missed How many hands ended while the viewer was not looking. */
export function missedWords(missed) {
  if (!missed) return "";
  return missed === 1 ? "While you were away." : `The last of ${missed} hands that you missed.`;
}

/** @param {Playback} playback @param {() => void} openRecap */
export function handEndActions(playback, openRecap) {
  const { endsAt, missed } = playback;
  const other =
    endsAt === null
      ? html`<button type="button" class="bid pass" @click=${openRecap}>See the hands</button>`
      : html`<button type="button" class="bid pass hold" @click=${() => playback.hold()}>
          Hold
        </button>`;
  return html`${missed ? html`<p class="missed">${missedWords(missed)}</p>` : nothing}
    <div class="result-actions">
      ${other}
      <button type="button" class="bid gold" data-choice @click=${() => playback.next()}>
        Next hand ${endsAt === null ? nothing : html`<time-bar .endsAt=${endsAt}></time-bar>`}
      </button>
    </div>`;
}
