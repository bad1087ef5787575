// Passes on a link to the moment that the replay is showing.
/** @import {Dialog} from "../table/dialog.js" */
import { copyFrom } from "../clipboard.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @param {Dialog} dialog @param {string} url @param {string} [note] */
export function openShare(dialog, url, note = "It opens with these same cards on the table.") {
  const copy = async () => {
    const box = /** @type {HTMLInputElement} */ (document.getElementById("replay-link"));
    const copied = await copyFrom(box);
    openShare(dialog, url, copied ? "Link copied." : "The link is selected. Copy it from there.");
  };
  // Closing the share sheet rejects, and is no error.
  const send = () => navigator.share({ title: "Look at this euchre hand", url }).catch(() => {});
  dialog.open(
    "Share this moment",
    html`<div class="field">
        <label for="replay-link">Link</label>
        <input id="replay-link" type="text" readonly .value=${url} />
      </div>
      <p role="status">${note}</p>
      <div class="dialog-actions">
        <button type="button" class="button primary" @click=${copy}>Copy</button>
        ${"share" in navigator ? html`<button type="button" class="button" @click=${send}>Send</button>` : nothing}
      </div>`,
  );
}
