// The ways to pass a table on: its link, its code, a QR code and an invitation.
/** @import {Dialog} from "../dialog.js" */
/** @import {Config} from "../page.js" */
import { copyFrom } from "../../clipboard.js";
import { html, nothing } from "../../vendor/lit-html.js";

/** In fours, as it would be read out. @param {string} code */
export const spacedCode = (code) => code.replace(/(\d{4})(?=\d)/g, "$1 ");

/** @returns {Promise<string>} What to tell the player. */
async function copy() {
  const copied = await copyFrom(
    /** @type {HTMLInputElement} */ (document.getElementById("invite-link")),
  );
  return copied
    ? "Link copied. Send it to your friends."
    : "The link is selected. Copy it from there.";
}

/** @param {Dialog} dialog @param {Config} config */
export function openCode(dialog, { code, qrUrl, inviteUrl }) {
  dialog.open(
    "Scan or read out",
    html`<div class="table-code">
      <img src=${qrUrl} alt="QR code of this table’s link" width="220" height="220" />
      <p>
        Point a phone’s camera here. Or go to <b>${new URL(inviteUrl).host}</b> and type the table
        code: <strong>${spacedCode(code)}</strong>
      </p>
    </div>`,
  );
}

/**
 * @param {Config} config @param {(note: string) => void} say
 * @param {(() => void) | null} inviteFriends Null for a player who has none.
 * @param {string} whom Those for whom the link will open.
 */
export function inviteView({ inviteUrl: url }, say, inviteFriends, whom) {
  // Closing the share sheet rejects, and is no error.
  const share = () => navigator.share({ title: "Come and play euchre", url }).catch(() => {});
  return html`<label for="invite-link">Send this link to ${whom}</label>
    <div class="invite-row">
      <input id="invite-link" type="text" readonly .value=${url} />
      <button type="button" class="button" @click=${() => copy().then(say)}>Copy</button>
      ${"share" in navigator ? html`<button type="button" class="button" @click=${share}>Share</button>` : nothing}
      ${inviteFriends ? html`<button type="button" class="button primary" aria-label="Invite friends" @click=${inviteFriends}>Invite</button>` : nothing}
    </div>`;
}
