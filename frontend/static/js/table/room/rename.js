/** @import {Sheet} from "../sheet.js" */
import { call, reason } from "../../api.js";
import { html, live } from "../../vendor/lit-html.js";

/** @param {Sheet} sheet @param {string} name @param {(name: string) => void} saved */
export function openRename(sheet, name, saved, fault = "") {
  /** @param {SubmitEvent} event */
  async function submit(event) {
    event.preventDefault();
    const form = new FormData(/** @type {HTMLFormElement} */ (event.target));
    const wanted = String(form.get("name")).trim();
    try {
      const me = await call("PATCH", "me/", { name: wanted });
      sheet.close();
      saved(me.name);
    } catch (fault) {
      openRename(sheet, wanted, saved, reason(fault));
    }
  }

  sheet.open(
    "Change your name",
    html`<form class="sheet-form" @submit=${submit}>
      <label for="new-name">Your name</label>
      <input
        id="new-name"
        name="name"
        type="text"
        autocomplete="nickname"
        required
        .value=${live(name)}
      />
      <p class="fault" role="alert">${fault}</p>
      <button class="button primary">Save</button>
    </form>`,
  );
  document.querySelector(".sheet-form")?.querySelector("input")?.select();
}
