import { html, nothing } from "../../vendor/lit-html.js";
import { announce } from "../announcer.js";

const SHOWN_MS = 5000;

/** A line of news over the felt, such as "Ada is back", which goes away by itself. */
export class Banner {
  #text = "";
  #timer = 0;
  #redraw;

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.#redraw = redraw;
  }

  /** @param {string} text */
  show(text) {
    if (!text) return;
    this.#text = text;
    announce(text);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#text = "";
      this.#redraw();
    }, SHOWN_MS);
  }

  view() {
    return this.#text ? html`<p class="news">${this.#text}</p>` : nothing;
  }
}
