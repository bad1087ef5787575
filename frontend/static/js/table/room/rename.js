/** @import {Dialog} from "../dialog.js" */
import { call, errorMessage } from "../../api.js";
import { html, live } from "../../vendor/lit-html.js";

/** @param {Dialog} dialog @param {string} name @param {(name: string) => void} saved */
export function openRename(dialog, name, saved, error = "") {
  /** @param {SubmitEvent} event */
  async function submit(event) {
    event.preventDefault();
    const form = new FormData(/** @type {HTMLFormElement} */ (event.target));
    const wanted = String(form.get("name")).trim();
    try {
      const me = await call("PATCH", "me/", { name: wanted });
      dialog.close();
      saved(me.name);
    } catch (error) {
      openRename(dialog, wanted, saved, errorMessage(error));
    }
  }

  dialog.open(
    "Change your name",
    html`<form class="dialog-form" @submit=${submit}>
      <label for="new-name">Your name</label>
      <input
        id="new-name"
        name="name"
        type="text"
        autocomplete="nickname"
        required
        .value=${live(name)}
      />
      <p class="form-error" role="alert">${error}</p>
      <button class="button primary">Save</button>
    </form>`,
  );
  document.querySelector(".dialog-form")?.querySelector("input")?.select();
}
