// Takes the player from a table that is over to whatever it belongs to, unless they ask to stay.
/** @import {Table} from "../wire.js" */
import { onNews } from "../news.js";
import { html, nothing, render } from "../vendor/lit-html.js";

const SECONDS = 8;
/** These are played alone, so nobody waits for the player elsewhere. */
const UNHURRIED = ["coached", "daily", "practice", "analyzer"];

let staying = false;

// Whoever stayed to look at the result must not miss the next round.
onNews("awaited", () => (staying = false));

class GoBack extends HTMLElement {
  #timer = 0;
  #left = SECONDS;

  connectedCallback() {
    this.#timer = setInterval(() => this.#tick(), 1000);
    this.#draw();
  }

  disconnectedCallback() {
    clearInterval(this.#timer);
  }

  #tick() {
    const busy = document.querySelector("dialog[open], input:focus, textarea:focus");
    if (staying || busy || document.hidden || this.#left === 0) return;
    this.#left -= 1;
    // In place of this page, so that Back does not lead to a table that sends them on again.
    if (this.#left === 0) location.replace(this.dataset.url ?? "/");
    else this.#draw();
  }

  #draw() {
    const stay = () => {
      staying = true;
      this.#draw();
    };
    const countdown = html`<span role="timer">Going back in ${this.#left} s</span>
      <button type="button" @click=${stay}>Stay here</button>`;
    render(staying ? nothing : countdown, this);
  }
}
customElements.define("go-back", GoBack);

/** @param {Table} table */
export function goBackView({ origin, kind, rematch }) {
  if (!origin || rematch || UNHURRIED.includes(kind ?? "")) return nothing;
  return html`<go-back class="result-links" data-url=${origin.url}></go-back>`;
}
