/** Keeps a keyboard player's focus on their next choice, and shows no focus to someone who taps. */
export class Keyboard {
  /** Whether the last control was worked without a pointer. */
  #usingKeyboard = false;
  #root;

  /** @param {HTMLElement} root @param {() => void} defaultAction What Enter and Space do on their own. */
  constructor(root, defaultAction) {
    this.#root = root;
    root.addEventListener("click", (event) => this.#clicked(event), { capture: true });
    addEventListener("keydown", (event) => {
      if (event.altKey || event.ctrlKey || event.metaKey || document.querySelector("dialog[open]"))
        return;
      if (!root.querySelector(".board")) return;
      if (event.key === "ArrowLeft" || event.key === "ArrowRight") {
        this.#step(event.key === "ArrowLeft" ? -1 : 1);
      } else if ((event.key === "Enter" || event.key === " ") && event.target === document.body) {
        event.preventDefault();
        this.#usingKeyboard = false;
        if (!event.repeat) defaultAction();
      }
    });
  }

  /** The focus is lost when a played card leaves the page. This moves it to the next choice. */
  restoreFocus() {
    const focused = document.activeElement;
    const lost = focused === document.body || focused?.matches(".hand :not([data-choice])");
    if (this.#usingKeyboard && lost) this.#controls("[data-choice]")[0]?.focus();
  }

  /** @param {MouseEvent} event */
  #clicked({ detail, target }) {
    // A click made with a key has a `detail` of 0. So does the second click that a checkbox's
    // label sends, which is why only buttons are counted.
    const button = target instanceof Element && target.closest("button");
    if (!button || !button.closest(".board")) return;
    this.#usingKeyboard = detail === 0;
    if (!this.#usingKeyboard) button.blur();
  }

  /** @param {number} by */
  #step(by) {
    const controls = this.#controls(".middle :is(input:enabled, button, a), .hand button");
    const at = controls.findIndex((control) => control === document.activeElement);
    controls.at(at < 0 ? Math.min(by, 0) : (at + by) % controls.length)?.focus();
  }

  /** @param {string} selector */
  #controls(selector) {
    return /** @type {HTMLElement[]} */ ([...this.#root.querySelectorAll(selector)]);
  }
}
