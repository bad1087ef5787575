import { html, nothing, render } from "../vendor/lit-html.js";
import { icon } from "./board/icons.js";

/** The one modal dialog, which shows whatever was opened last. */
export class Sheet {
  #dialog = document.createElement("dialog");
  #title = "";

  /** @param {HTMLElement} parent @param {() => void} [closed] */
  constructor(parent, closed = () => {}) {
    this.#dialog.className = "sheet";
    this.#dialog.setAttribute("aria-labelledby", "sheet-title");
    this.#dialog.addEventListener("close", closed);
    // The body fills the dialog, so only a tap on the backdrop lands on the dialog itself.
    this.#dialog.addEventListener("click", ({ target }) => target === this.#dialog && this.close());
    parent.append(this.#dialog);
  }

  /** The title of what is open, or "". */
  get showing() {
    return this.#dialog.open ? this.#title : "";
  }

  /** Opening what is already showing brings it up to date, and leaves the focus alone.
   * @param {string} title @param {unknown} content */
  open(title, content) {
    const another = this.showing !== title;
    this.#title = title;
    if (another) render(nothing, this.#dialog);
    render(
      html`<div class="sheet-body">
        <div class="sheet-head">
          <h2 id="sheet-title">${title}</h2>
          <button type="button" class="round" aria-label="Close" @click=${() => this.close()}>
            ${icon("close")}
          </button>
        </div>
        ${content}
      </div>`,
      this.#dialog,
    );
    if (!this.#dialog.open) this.#dialog.showModal();
    else if (another) this.#dialog.querySelector("button")?.focus();
  }

  close() {
    this.#dialog.close();
  }
}
