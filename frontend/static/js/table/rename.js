/** @import {Sheet} from "./sheet.js" */
import { html, live } from "../vendor/lit-html.js";

/** @param {Sheet} sheet @param {string} name @param {string} csrf @param {(name: string) => void} saved */
export function openRename(sheet, name, csrf, saved, fault = "") {
  /** @param {SubmitEvent} event */
  async function submit(event) {
    event.preventDefault();
    const wanted = String(
      new FormData(/** @type {HTMLFormElement} */ (event.target)).get("name"),
    ).trim();
    try {
      const response = await fetch("/api/v1/me/", {
        method: "PATCH",
        headers: { "Content-Type": "application/json", "X-CSRFToken": csrf },
        body: JSON.stringify({ name: wanted }),
      });
      const answer = await response.json();
      if (!response.ok) return openRename(sheet, wanted, csrf, saved, answer.message);
      sheet.close();
      saved(answer.name ?? wanted);
    } catch {
      openRename(sheet, wanted, csrf, saved, "The server can’t be reached. Try again in a moment.");
    }
  }

  sheet.open(
    "Change your name",
    html`<form class="rename-form" @submit=${submit}>
      <label for="new-name">Your name</label>
      <input id="new-name" name="name" type="text" autocomplete="nickname" required .value=${live(name)} />
      <p class="fault" role="alert">${fault}</p>
      <button class="button primary">Save</button>
    </form>`,
  );
  document.querySelector(".rename-form")?.querySelector("input")?.select();
}
