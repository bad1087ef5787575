import { html, nothing, render } from "../vendor/lit-html.js";
import { icon } from "./board/icons.js";
import { guardTaps } from "./tap-guard.js";

/** The one modal dialog, which shows whatever was opened last. */
export class Dialog {
  #element = document.createElement("dialog");
  guard = guardTaps(this.#element, "*");
  #title = "";
  #rows = "";
  /** Draws a live dialog again. @type {(() => void) | null} */
  #redraw = null;

  /** @param {HTMLElement} parent @param {() => void} [closed] */
  constructor(parent, closed = () => {}) {
    this.#element.className = "dialog";
    this.#element.setAttribute("aria-labelledby", "dialog-title");
    this.#element.addEventListener("close", closed);
    // The body fills the dialog, so only a tap on the backdrop lands on the dialog itself.
    this.#element.addEventListener(
      "click",
      ({ target }) => target === this.#element && this.close(),
    );
    parent.append(this.#element);
  }

  /** The title of what is open, or "". */
  get openTitle() {
    return this.#element.open ? this.#title : "";
  }

  /** Opening what is already showing brings it up to date, and leaves the focus alone.
   * @param {string} title @param {unknown} content */
  open(title, content) {
    const another = this.openTitle !== title;
    this.#title = title;
    this.#redraw = null;
    if (another) render(nothing, this.#element);
    if (another) this.guard.appeared();
    render(
      html`<div class="dialog-body">
        <div class="dialog-head">
          <h2 id="dialog-title">${title}</h2>
          <button type="button" class="round" aria-label="Close" @click=${() => this.close()}>
            ${icon("close")}
          </button>
        </div>
        ${content}
      </div>`,
      this.#element,
    );
    if (!this.#element.open) this.#element.showModal();
    else if (another) this.#element.querySelector("button")?.focus();
  }

  /** A list's rows come and go, and a tap meant for one must not land on the next.
   * @param {unknown} rows Differs whenever they do. */
  guardRows(rows) {
    const key = JSON.stringify(rows);
    if (key !== this.#rows) this.guard.appeared();
    this.#rows = key;
  }

  /** Opens a dialog that `refresh` keeps up to date, and closes once its view is null.
   * @param {string} title @param {() => unknown} view */
  openLive(title, view) {
    const content = view();
    if (content === null) return this.close();
    this.open(title, content);
    this.#redraw = () => this.openLive(title, view);
  }

  get isLive() {
    return this.#element.open && this.#redraw !== null;
  }

  refresh() {
    if (this.#element.open) this.#redraw?.();
  }

  close() {
    this.#element.close();
  }
}
