/** @import {Me} from "../page.js" */
import { call, errorMessage } from "../../api.js";
import { html, live } from "../../vendor/lit-html.js";

/** The optional name that a newcomer is asked for. Left alone, it costs no tap and no request. */
export class NameField {
  /** @type {Me} */
  me = { name: "", face: null };
  /** What is in the box, if that has been changed. @type {string | null} */
  #typed = null;
  #error = "";
  #stopped = false;
  /** @type {Promise<boolean> | null} */
  #saving = null;
  #changed;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
  }

  /** Saves a new name, and then acts. A refusal stops that once, so that it is read.
   * @param {() => void} act */
  async saveThen(act) {
    if (this.#stopped || (await this.#saveIfNew())) act();
    else this.#stopped = true;
  }

  /** @returns {Promise<boolean>} False if the name in the box was refused. */
  async #saveIfNew() {
    const name = this.#typed?.trim();
    if (!name || name === this.me.name) return true;
    return !this.#error && (this.#saving ??= this.#save(name));
  }

  /** @param {string} name */
  async #save(name) {
    try {
      const saved = await call("PATCH", "me/", { name });
      this.me = { ...this.me, name: saved.name };
      if (this.#typed?.trim() === name) this.#typed = null;
    } catch (error) {
      this.#error = errorMessage(error);
    }
    this.#saving = null;
    this.#changed();
    return !this.#error;
  }

  view() {
    const save = () => this.#saveIfNew();
    /** @param {{target: HTMLInputElement}} event */
    const type = ({ target }) => {
      this.#typed = target.value;
      this.#error = "";
      this.#stopped = false;
    };
    /** @param {KeyboardEvent & {target: HTMLInputElement}} event */
    const putKeyboardAway = ({ key, target }) => key === "Enter" && target.blur();
    return html`<div class="name-field">
      <label for="my-name">Your name <span class="muted">(optional)</span></label>
      <input
        id="my-name"
        type="text"
        autocomplete="nickname"
        enterkeyhint="done"
        dir="auto"
        .value=${live(this.#typed ?? this.me.name)}
        @focus=${(/** @type {{target: HTMLInputElement}} */ { target }) => target.select()}
        @input=${type}
        @keydown=${putKeyboardAway}
        @change=${save}
      />
      <p class="form-error" role="alert">${this.#error}</p>
    </div>`;
  }
}
