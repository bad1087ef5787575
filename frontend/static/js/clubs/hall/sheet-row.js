// One table's line on the organizer's score sheet.
import { html, nothing, render } from "../../vendor/lit-html.js";
import { draftOf, isTyped, latestResult } from "./outbox.js";

/** @typedef {import("./outbox.js").TableState} TableState */

export class SheetRow {
  #withLoners;
  #loners;
  #status;

  /**
   * @param {HTMLFormElement} form @param {import("./outbox.js").Outbox} outbox
   * @param {HTMLInputElement} withLoners
   */
  constructor(form, outbox, withLoners) {
    this.form = form;
    this.outbox = outbox;
    this.#withLoners = withLoners;
    this.#loners = /** @type {HTMLElement} */ (form.querySelector(".sheet-loners"));
    this.#status = /** @type {HTMLElement} */ (form.querySelector(".sheet-status"));
    form.addEventListener("input", () => outbox.edit(this.#typed()));
    form.addEventListener("focusout", ({ relatedTarget }) => {
      // Going to another window is not leaving the line.
      const left = !form.contains(/** @type {Node} */ (relatedTarget)) && document.hasFocus();
      if (left && outbox.draft?.score.every(Boolean) && !outbox.error) this.save();
    });
  }

  get table() {
    return /** @type {TableState} */ (this.outbox.table);
  }

  /** The boxes that Enter goes through. */
  get boxes() {
    return [...this.form.querySelectorAll("input")].filter((box) => !box.closest("[hidden]"));
  }

  get needsWork() {
    return !this.outbox.unsent && (!this.table.score || !!this.outbox.draft);
  }

  /** Saves what is typed. With nothing typed, it accepts what the players have sent. */
  save() {
    const { outbox } = this;
    const { draft, unsent } = outbox;
    const { score, loners, proposed } = this.table;
    if (unsent && (!draft || isTyped(unsent, draft))) return;
    if (!draft) {
      if (proposed && !proposed.disputed) outbox.post("confirm", proposed);
    } else if (!unsent && score && isTyped({ score, loners }, draft)) outbox.edit(null);
    else if (!score && !draft.score.some(Boolean)) outbox.edit(null);
    else outbox.enter(!this.#loners.hidden);
  }

  draw() {
    const { draft, unsent, error } = this.outbox;
    const known = latestResult(this.table);
    const shown = draft ?? draftOf(unsent ?? (this.table.proposed?.disputed ? null : known));
    for (const part of /** @type {const} */ (["score", "loners"]))
      this.#inputs(part).forEach((input, index) => {
        input.ariaInvalid = error && part === "score" ? "true" : null;
        if (input.value === shown[part][index]) return;
        input.value = shown[part][index];
        if (input === document.activeElement) input.select();
      });
    // Loners that were entered stay in sight, or a correction would drop them unseen.
    this.#loners.hidden = !(
      this.#withLoners.checked ||
      shown.loners.some(Boolean) ||
      known?.loners?.some(Boolean)
    );
    const [state, words] = this.#state();
    this.form.dataset.state = state;
    const accept = html`<button
      type="button"
      class="button"
      tabindex="-1"
      @click=${() => this.save()}
    >
      Accept
    </button>`;
    render(html`<span>${words}</span>${state === "proposed" ? accept : nothing}`, this.#status);
  }

  #state() {
    const { draft, unsent, error, noSignal } = this.outbox;
    const { score, proposed, short } = this.table;
    const was = score ? ` It stands at ${score.join(" to ")}, and Esc puts that back.` : "";
    const low = short ? " That is low for a whole round: check it." : "";
    if (error) return ["error", `Not saved. ${error}${was}`];
    if (unsent && (!draft || isTyped(unsent, draft)))
      return noSignal
        ? ["held", "No signal. Kept here, and will be sent."]
        : ["sending", "Saving…"];
    if (draft)
      return ["typing", score ? `Was ${score.join(" to ")}. Not saved yet.` : "Not saved yet"];
    if (score) return [short ? "short" : "saved", short ? `Saved.${low}` : "Saved"];
    if (proposed?.disputed)
      return ["disputed", `The players disagree about ${proposed.score.join(" to ")}.`];
    if (proposed) return ["proposed", `From a phone, not confirmed.${low}`];
    return ["empty", "No score yet"];
  }

  /** @param {string} name @returns {HTMLInputElement[]} */
  #inputs(name) {
    const found = [...this.form.querySelectorAll("input")].filter((input) => input.name === name);
    // The sheet has partners side by side, and the server counts loners by seat.
    return name === "loners" ? [found[0], found[2], found[1], found[3]] : found;
  }

  #typed() {
    const values = (/** @type {string} */ name) => this.#inputs(name).map(({ value }) => value);
    return { score: values("score"), loners: values("loners") };
  }
}
