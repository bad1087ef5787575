import { html, render } from "../vendor/lit-html.js";
import { icon } from "./board/icons.js";

/** The one modal dialog, which shows whatever was opened last. */
export class Sheet {
  #dialog = document.createElement("dialog");

  /** @param {HTMLElement} parent @param {() => void} closed */
  constructor(parent, closed) {
    this.#dialog.className = "sheet";
    this.#dialog.setAttribute("aria-labelledby", "sheet-title");
    this.#dialog.addEventListener("close", closed);
    // The body fills the dialog, so only a tap on the backdrop lands on the dialog itself.
    this.#dialog.addEventListener("click", ({ target }) => target === this.#dialog && this.close());
    parent.append(this.#dialog);
  }

  get isOpen() {
    return this.#dialog.open;
  }

  /** @param {string} title @param {unknown} content */
  open(title, content) {
    render(
      html`<div class="sheet-body">
        <div class="sheet-head">
          <h2 id="sheet-title">${title}</h2>
          <button type="button" class="round" aria-label="Close" @click=${() => this.close()}>${icon("close")}</button>
        </div>
        ${content}
      </div>`,
      this.#dialog,
    );
    if (this.isOpen) this.#dialog.querySelector("button")?.focus();
    else this.#dialog.showModal();
  }

  close() {
    this.#dialog.close();
  }
}
