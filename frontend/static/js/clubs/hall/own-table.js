// <own-table>: one player enters their table's score, and an opponent confirms it.
// It draws in a shadow root, which the night's page leaves alone when it renews its parts.
import { guardTaps } from "../../table/tap-guard.js";
import { html, live, nothing, render } from "../../vendor/lit-html.js";
import { draftOf, latestResult, outboxFor } from "./outbox.js";

/**
 * @typedef {import("./outbox.js").Outbox} Outbox
 * @typedef {import("./outbox.js").Result} Result
 * @typedef {import("./outbox.js").TableState} TableState
 * @typedef {{address: string, member: number, seat: number, organizer: boolean,
 *   names: string[], table: TableState}} Setup
 */

const SHORT = "That is low for a whole round. Check that no digit is missing.";

/** Team 0 comes first, as on the paper cards and in the server's answers. */
const SIDES = [0, 1];

/** @param {Setup} setup @param {number} side */
const pair = ({ names }, side) => html`<bdi>${names[side]}</bdi> and <bdi>${names[side + 2]}</bdi>`;

/** @param {string} label @param {() => void} act */
const button = (label, act, look = "") =>
  html`<button type="button" class="button ${look}" @click=${act}>${label}</button>`;

/** @param {Setup} setup @param {Result} result */
function summary(setup, { score, loners }) {
  const made = setup.names.flatMap((name, seat) =>
    loners?.[seat] ? [html`<span><bdi>${name}</bdi> ${loners[seat]}</span>`] : [],
  );
  return html`
    ${SIDES.map(
      (side) =>
        html`<p class="own-side"><span>${pair(setup, side)}</span> <b>${score[side]}</b></p>`,
    )}
    ${loners ? html`<p class="own-made">${made.length ? html`Loners: ${made}` : "No loners"}</p>` : nothing}
  `;
}

/** @param {Setup} setup @param {Outbox} outbox @param {boolean} mayCancel */
function form(setup, outbox, mayCancel) {
  const draft = outbox.draft ?? draftOf();
  /** @param {"score" | "loners"} part @param {number} index @param {string} text */
  const set = (part, index, text) =>
    outbox.edit({ ...draft, [part]: draft[part].map((old, at) => (at === index ? text : old)) });
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    outbox.enter(true);
  };
  const box = (/** @type {number} */ side) => html`
    <label class="own-side">
      <span>${pair(setup, side)}</span>
      <input
        inputmode="numeric"
        maxlength="3"
        aria-describedby="error"
        .value=${live(draft.score[side])}
        @input=${(/** @type {any} */ event) => set("score", side, event.target.value)}
      />
    </label>
  `;
  const counter = (/** @type {number} */ seat) => {
    const [name, count] = [setup.names[seat], Number(draft.loners[seat])];
    /** @param {number} by @param {string} sign @param {string} word */
    const step = (by, sign, word) =>
      html`<button
        type="button"
        class="button"
        aria-label="One loner ${word} for ${name}"
        @click=${() => set("loners", seat, String(Math.max(count + by, 0)))}
      >
        ${sign}
      </button>`;
    return html`<div class="own-counter">
      <bdi>${name}</bdi>${step(-1, "−", "fewer")}<output>${count}</output>${step(1, "+", "more")}
    </div>`;
  };
  const made = draft.loners.reduce((sum, text) => sum + Number(text), 0);
  return html`
    <form class="flow" autocomplete="off" @submit=${submit}>
      ${SIDES.map(box)}
      <details class="fold">
        <summary>Loners made: ${made || "none"}</summary>
        <p class="muted">Count one when the caller, alone, took all five tricks.</p>
        ${SIDES.flatMap((side) => [counter(side), counter(side + 2)])}
      </details>
      <div class="cluster">
        <button class="button primary">
          ${setup.organizer ? "Save the score" : "Send the score"}
        </button>
        ${mayCancel ? button("Cancel", () => outbox.edit(null)) : nothing}
      </div>
    </form>
  `;
}

/** @param {Setup} setup @param {Outbox} outbox @returns {{step: string, words: string, body: unknown}} */
function view(setup, outbox) {
  const table = outbox.table ?? setup.table;
  const { unsent, draft } = outbox;
  const { proposed, score, loners } = table;
  /** @param {string} step @param {string} words @param {Result} result @param {unknown[]} buttons */
  const shown = (step, words, result, ...buttons) => ({
    step,
    words,
    body: html`${summary(setup, result)}
    ${table.short && !unsent ? html`<p class="notice warning">${SHORT}</p>` : nothing}
    ${buttons.length ? html`<div class="cluster">${buttons}</div>` : nothing}`,
  });
  const change = button("Change it", () => outbox.edit(draftOf(latestResult(table))));
  if (unsent) {
    const waits = "No signal. This is kept on your phone, and will be sent by itself.";
    return shown("sending", outbox.noSignal ? waits : "Sending…", unsent);
  }
  if (score && !setup.organizer)
    return shown("stands", "Confirmed. If it is wrong, tell an organizer.", { score, loners });
  if (score && !draft) return shown("stands", "Saved.", { score, loners }, change);
  const theirs = proposed && !proposed.disputed && proposed.side !== setup.seat % 2;
  if (theirs)
    return shown(
      `check ${table.revision}`,
      "The other side entered this. Is it right?",
      proposed,
      button("Yes, that’s right", () => outbox.post("confirm", proposed), "primary"),
      button("No, it’s wrong", () => outbox.post("dispute", proposed)),
    );
  if (proposed && !proposed.disputed && !draft) {
    const words = "Sent. Ask an opponent to confirm it on their phone, or tell an organizer.";
    return shown("sent", words, proposed, change);
  }
  return {
    step: "form",
    words: proposed?.disputed
      ? `${proposed.score.join(" to ")} was marked as wrong. Agree on the score, and enter it again.`
      : "When the round is over, one of you enters each side’s points.",
    body: form(setup, outbox, !!score || (!!proposed && !proposed.disputed)),
  };
}

class OwnTable extends HTMLElement {
  static observedAttributes = ["data-setup"];
  #panel = Object.assign(document.createElement("section"), { className: "panel flow own-table" });
  #guard = guardTaps(this.#panel, ".cluster .button");
  #step = "";
  /** @type {Outbox | null} */
  #outbox = null;

  constructor() {
    super();
    const styles = document.querySelectorAll('link[href*="css/base."], link[href*="/own-table."]');
    const links = [...styles].filter((link) => link.matches('[rel="stylesheet"]'));
    this.#panel.tabIndex = -1;
    const root = document.createElement("div");
    root.append(...links.map((link) => link.cloneNode()), this.#panel);
    this.attachShadow({ mode: "open" }).append(root);
  }

  attributeChangedCallback() {
    /** @type {Setup} */
    const setup = JSON.parse(this.dataset.setup ?? "");
    if (this.#outbox) this.#outbox.changed = () => {};
    const outbox = (this.#outbox = outboxFor(setup.member, setup.address));
    // A complaint about the last entry does not apply to the next.
    if (outbox.table && setup.table.revision > outbox.table.revision) outbox.error = "";
    outbox.learn(setup.table);
    outbox.changed = () => this.#draw(setup, outbox);
    outbox.changed();
  }

  /** @param {Setup} setup @param {Outbox} outbox */
  #draw(setup, outbox) {
    const { step, words, body } = view(setup, outbox);
    const hadFocus = this.shadowRoot?.activeElement;
    render(
      html`
        <h2>Score for table ${setup.table.number}</h2>
        <p role="status" class=${outbox.unsent && outbox.noSignal ? "notice warning" : ""}>
          ${words}
        </p>
        <div id="error" role="alert">
          ${outbox.error ? html`<p class="notice error">${outbox.error}</p>` : nothing}
        </div>
        ${body}
      `,
      this.#panel,
    );
    if (step !== this.#step) {
      this.#guard.appeared();
      // On a small phone, what to do next is by now above the top of the screen.
      if (hadFocus) this.#panel.querySelector("h2")?.scrollIntoView({ block: "nearest" });
    }
    this.#step = step;
    if (/loner/i.test(outbox.error)) this.#panel.querySelector("details")?.setAttribute("open", "");
    if (hadFocus && !hadFocus.isConnected) this.#panel.focus({ preventScroll: true });
    if (hadFocus && outbox.error)
      this.#panel.querySelector("#error")?.scrollIntoView({ block: "nearest" });
  }
}

customElements.define("own-table", OwnTable);
