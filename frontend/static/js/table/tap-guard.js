// Unsteady hands tap twice. This keeps the second tap off a choice that has only just appeared.

/** Nobody has read a choice that is younger than this. */
const TOO_NEW_MS = 300;
/** Two taps as close as this are taken for one. */
export const DOUBLE_TAP_MS = 700;

/** When the page was last tapped, wherever that was. */
let lastTapAt = -Infinity;

/** Says whether a tap counts. A press of Enter or Space is a tap too. */
export class TapGuard {
  #appearedAt = -Infinity;
  #opensAt = -Infinity;
  #timer = 0;
  #changed;

  /** @param {(closed: boolean) => void} changed */
  constructor(changed) {
    this.#changed = changed;
  }

  get closed() {
    return performance.now() < this.#opensAt;
  }

  /** New choices have just been drawn. */
  appeared() {
    this.#appearedAt = performance.now();
    this.#closeUntil(Math.max(this.#appearedAt + TOO_NEW_MS, lastTapAt + DOUBLE_TAP_MS));
  }

  /** Notes a tap. @returns {boolean} Whether it counts. */
  admit() {
    const counts = !this.closed;
    lastTapAt = performance.now();
    // A tap this early was meant for what was there before, and so is the one after it.
    if (!counts && lastTapAt < this.#appearedAt + TOO_NEW_MS)
      this.#closeUntil(lastTapAt + DOUBLE_TAP_MS);
    return counts;
  }

  open() {
    clearTimeout(this.#timer);
    this.#opensAt = -Infinity;
    this.#changed(false);
  }

  /** @param {number} time */
  #closeUntil(time) {
    clearTimeout(this.#timer);
    this.#opensAt = time;
    this.#timer = setTimeout(() => this.open(), time - performance.now());
    this.#changed(true);
  }
}

/**
 * Guards the controls in an element, which has `data-settling` while they take no taps.
 * @param {HTMLElement} element @param {string} controls A selector.
 */
export function guardTaps(element, controls) {
  const guard = new TapGuard((closed) => element.toggleAttribute("data-settling", closed));
  /** @param {string} type @param {(event: any) => void} listener */
  const on = (type, listener) => element.addEventListener(type, listener, { capture: true });
  // A slow press that began too soon does not count, however late it ends.
  let beganTooSoon = false;
  on("pointerdown", () => (beganTooSoon = guard.closed));
  on("click", (/** @type {MouseEvent} */ event) => {
    if (!event.isTrusted) return;
    const counts = guard.admit() && !(beganTooSoon && event.detail > 0);
    beganTooSoon = false;
    if (counts || !(event.target instanceof Element && event.target.closest(controls))) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  });
  on("keydown", (/** @type {KeyboardEvent} */ event) => {
    if (event.key === "Enter" && event.repeat) event.preventDefault();
    // Someone who moves the focus, or types, has seen what is there.
    else if (event.key !== "Enter" && event.key !== " ") guard.open();
  });
  on("input", (/** @type {Event} */ event) => event instanceof InputEvent && guard.open());
  return guard;
}
