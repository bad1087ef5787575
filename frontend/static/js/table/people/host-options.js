// What a host can change about the table at any time.
/** @import {Page} from "../page.js" */
/** @import {State} from "../../wire.js" */
import { html, live, nothing } from "../../vendor/lit-html.js";
import { personRow } from "./row.js";

/** Each switch shows what the server holds, so one that was refused goes back.
 * @param {Page} page @param {State} state */
export function hostSwitches(page, { is_host: isHost, table }) {
  if (!isHost || !table.rematch) return nothing;
  const open = table.visibility === "public";
  /** @param {string} label @param {string} detail @param {boolean} on @param {object} message */
  const option = (label, detail, on, message) =>
    html`<label>
      <span>${label}<small>${detail}</small></span>
      <input
        type="checkbox"
        role="switch"
        .checked=${live(on)}
        @change=${() => page.request(message)}
      />
    </label>`;
  const lock = option("Lock the table", "Nobody new takes a bot’s seat", table.locked, {
    type: "lock",
    locked: !table.locked,
  });
  const hints = option("Allow hints", "The table sees who takes one", table.hints, {
    type: "set_hints",
    hints: !table.hints,
  });
  const dropIn = option("Let people drop in", "Strangers can join, with a clock", open, {
    type: "drop_in",
    open: !open,
  });
  return html`<div class="switches" role="group" aria-label="This table">
    ${table.rated || table.kind ? nothing : dropIn} ${open ? nothing : lock}
    ${table.rated ? nothing : hints}
  </div>`;
}

/** The people whom the host has removed, each with a way back. @param {Page} page @param {State} state */
export function removedRows(page, { is_host: isHost, table }) {
  return (isHost ? table.removed : []).map((person) => {
    const allow = () => page.request({ type: "allow_back", player: person.id });
    const button = html`<button type="button" class="button" @click=${allow}>Let back in</button>`;
    return personRow(person, "Removed", button);
  });
}

/** @param {Page} page */
export function openOptions(page) {
  page.openLive("Table options", (state) => {
    if (!state.is_host) return null;
    page.dialog.guardRows(state.table.removed);
    const removed = removedRows(page, state);
    return html`${hostSwitches(page, state)}
    ${
      removed.length
        ? html`<ul class="people">
            ${removed}
          </ul>`
        : nothing
    }`;
  });
}
