/** @import {Page} from "../page.js" */
/** @import {Error as Refusal, State} from "../../wire.js" */
import { html, live, nothing } from "../../vendor/lit-html.js";
import { announce } from "../announcer.js";
import { roomIcon } from "./icons.js";

const TITLE = "Call link";
const OFFLINE = "You are offline, so that may not have been saved. Try again in a moment.";

/** A private table's link to a video call: the host's dialog, and the seated players' button. */
export class CallLink {
  #page;
  /** @type {State | null} */
  #state = null;
  #typed = "";
  #error = "";
  /** The link that was sent and has not been answered. A blank one removes it. @type {string | null} */
  #pending = null;

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
  }

  get canEdit() {
    return Boolean(this.#state?.is_host && this.#state.table.visibility === "private");
  }

  /** @param {State} state */
  update(state) {
    const before = this.#state;
    this.#state = state;
    if (before && state.call && state.call.url !== before.call?.url)
      announce(`This table has a call on ${state.call.service}.`);
    const saved = this.#pending !== null && this.#isCurrent(this.#pending);
    if (saved || !this.canEdit) this.#finish();
    else this.#refresh();
  }

  /** @param {Refusal} refusal @returns {boolean} Whether it answered the link. */
  refused({ message }) {
    if (this.#pending === null) return false;
    this.#fail(message);
    this.#draw();
    return true;
  }

  lost() {
    if (this.#pending !== null) this.#fail(OFFLINE);
  }

  joinButton() {
    const call = this.#state?.call;
    if (!call) return nothing;
    return html`<a
      class="button call-button"
      href=${call.url}
      target="_blank"
      rel="noopener noreferrer"
    >
      ${roomIcon("video")}<span>Join <bdi>${call.service}</bdi> call</span>
    </a>`;
  }

  editButton() {
    if (!this.canEdit) return nothing;
    return html`<button type="button" class="button call-edit" @click=${() => this.edit()}>
      ${this.#state?.call ? "Change the call link" : html`${roomIcon("video")}Add a call link`}
    </button>`;
  }

  edit() {
    this.#typed = this.#state?.call?.url ?? "";
    this.#error = "";
    this.#draw();
    document.getElementById("call-link")?.focus();
  }

  /** The server puts back an "https://" that was left off. @param {string} url */
  #isCurrent(url) {
    return [url, `https://${url}`].includes(this.#state?.call?.url ?? "");
  }

  /** @param {string} url */
  #save(url) {
    if (this.#isCurrent(url)) return this.#finish();
    if (!this.#page.send({ type: "call_link", url })) return this.#fail(OFFLINE);
    this.#pending = url;
  }

  #finish() {
    this.#pending = null;
    if (this.#page.dialog.openTitle === TITLE) this.#page.dialog.close();
  }

  /** @param {string} message */
  #fail(message) {
    this.#pending = null;
    this.#error = message;
    this.#refresh();
  }

  #refresh() {
    if (this.#page.dialog.openTitle === TITLE) this.#draw();
  }

  #draw() {
    /** @param {SubmitEvent} event */
    const submit = (event) => {
      event.preventDefault();
      const url = this.#typed.trim();
      if (url || this.#state?.call) this.#save(url);
      else this.#fail("Paste the call’s link first.");
    };
    const remove = html`<button type="button" class="button" @click=${() => this.#save("")}>
      Remove
    </button>`;
    this.#page.dialog.open(
      TITLE,
      html`<p>
          Talk while you play. Start a call in FaceTime, Zoom or Google Meet, and copy its link.
          Only the players at this table get it.
        </p>
        <form class="dialog-form" @submit=${submit}>
          <label for="call-link"><b>Paste the link here</b></label>
          <input
            id="call-link"
            type="text"
            inputmode="url"
            placeholder="https://"
            autocomplete="off"
            autocapitalize="none"
            spellcheck="false"
            aria-describedby="call-error"
            aria-invalid=${Boolean(this.#error)}
            .value=${live(this.#typed)}
            @input=${(/** @type {{target: HTMLInputElement}} */ { target }) => (this.#typed = target.value)}
          />
          <p id="call-error" class="form-error" role="alert">${this.#error}</p>
          <div class="dialog-actions">
            ${this.#state?.call ? remove : nothing}
            <button class="button primary">Save</button>
          </div>
        </form>`,
    );
  }
}
