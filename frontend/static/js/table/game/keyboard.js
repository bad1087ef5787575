/** The choices that may be handed the focus. A bid is never one: Enter would make it unasked. */
const FOCUS_GOES_TO = ".hand [data-choice], .result-actions [data-choice], .go-on";
/** What the arrow keys step through. */
const ARROW_STOPS =
  ".bidding :is(input, button):enabled, .claim, .go-on, .offer button, .result :is(a, button), .hand button";

/** Keeps a keyboard player's focus on their next choice, and shows no focus to someone who taps. */
export class Keyboard {
  /** Whether the last control was worked without a pointer. */
  #usingKeyboard = false;
  #root;
  #actions;

  /**
   * @param {HTMLElement} root
   * @param {object} actions
   * @param {() => void} actions.enter What Enter and Space do with nothing in focus.
   * @param {() => void} actions.escape
   * @param {() => void} actions.moved The player has moved the focus.
   */
  constructor(root, actions) {
    this.#root = root;
    this.#actions = actions;
    root.addEventListener("click", (event) => this.#clicked(event), { capture: true });
    addEventListener("keydown", (event) => this.#pressed(event));
  }

  /** The focus is lost when a played card leaves the page. This moves it to the next choice. */
  restoreFocus() {
    const focused = document.activeElement;
    const lost = focused === document.body || focused?.matches(".hand :not([data-choice])");
    if (this.#usingKeyboard && lost) this.#controls(FOCUS_GOES_TO)[0]?.focus();
  }

  /** @param {KeyboardEvent} event */
  #pressed(event) {
    const { key, target } = event;
    if (event.altKey || event.ctrlKey || event.metaKey || document.querySelector("dialog[open]"))
      return;
    if (!(target instanceof HTMLElement) || !this.#root.querySelector(".board")) return;
    // The chat has its own uses for these keys.
    if (target !== document.body && !target.closest(".board")) return;
    if (key === "Tab") {
      this.#actions.moved();
    } else if (key === "ArrowLeft" || key === "ArrowRight") {
      this.#actions.moved();
      this.#step(key === "ArrowLeft" ? -1 : 1);
    } else if (key === "Escape") {
      this.#usingKeyboard = false;
      target.blur();
      this.#actions.escape();
    } else if ((key === "Enter" || key === " ") && target === document.body) {
      event.preventDefault();
      this.#usingKeyboard = false;
      if (!event.repeat) this.#actions.enter();
    }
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
    const controls = this.#controls(ARROW_STOPS);
    const at = controls.findIndex((control) => control === document.activeElement);
    controls.at(at < 0 ? Math.min(by, 0) : (at + by) % controls.length)?.focus();
  }

  /** @param {string} selector */
  #controls(selector) {
    return /** @type {HTMLElement[]} */ ([...this.#root.querySelectorAll(selector)]);
  }
}
