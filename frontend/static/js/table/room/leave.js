/** @import {Page} from "../page.js" */
import { html, nothing } from "../../vendor/lit-html.js";

/** @param {Page} page @param {{warning?: string, detail: string}} words What leaving would cost. */
export function confirmLeaving({ dialog, leave }, { warning, detail }) {
  const confirm = () => {
    dialog.close();
    leave();
  };
  dialog.open(
    "Leave the table?",
    html`${warning ? html`<p class="leave-warning">${warning}</p>` : nothing}
      <p>${detail}</p>
      <div class="dialog-actions">
        <button type="button" class="button primary" @click=${() => dialog.close()}>Stay</button>
        <button type="button" class="button" @click=${confirm}>Leave</button>
      </div>`,
  );
}
