// The dialog for muting, blocking or reporting a player.
/** @import {Dialog} from "../dialog.js" */
/** @import {Speaker} from "./speakers.js" */
/** @import {Person} from "../../wire.js" */
import { call, errorMessage } from "../../api.js";
import { html } from "../../vendor/lit-html.js";
import { faceView } from "../board/face.js";

/** @param {Speaker[]} people @param {(person: Speaker) => void} choose */
export const peopleView = (people, choose) =>
  people.map(
    (person) =>
      html`<button type="button" class="button chat-person" @click=${() => choose(person)}>
        ${faceView({ kind: "human", face: person.face, player: person.id })}<bdi
          >${person.name}</bdi
        >
      </button>`,
  );

/**
 * @param {Dialog} dialog @param {Person} person @param {string} table The table's code.
 * @param {() => void} onMuted
 */
export function openModeration(dialog, person, table, onMuted, error = "") {
  /** @param {Promise<unknown>} request @param {string} title @param {unknown} outcome */
  async function finish(request, title, outcome) {
    try {
      await request;
      dialog.open(title, html`<p>${outcome}</p>`);
    } catch (error) {
      openModeration(dialog, person, table, onMuted, errorMessage(error));
    }
  }

  const name = html`<bdi>${person.name}</bdi>`;
  const undo = html`You can undo this under
    <a href="/blocked/?table=${table}">Muted and blocked players</a>.`;
  const mute = () =>
    finish(
      call("PUT", `mutes/${person.id}/`).then(onMuted),
      "Muted",
      html`You won’t see what ${name} writes. ${undo}`,
    );
  const block = () =>
    finish(
      call("PUT", `blocks/${person.id}/`).then(onMuted),
      "Blocked",
      html`You won’t hear from ${name}, or be seated together again. ${undo}`,
    );
  /** @param {SubmitEvent} event */
  function report(event) {
    event.preventDefault();
    const why = new FormData(/** @type {HTMLFormElement} */ (event.target)).get("reason");
    const request = call("POST", "reports/", { player: person.id, table, reason: why });
    finish(request, "Reported", "Thank you. Whoever runs this site will read your report.");
  }

  dialog.open(
    "Mute, block or report",
    html`<p>
        Muting hides what <b>${name}</b> writes. Blocking also keeps you from sitting together. They
        aren’t told of either.
      </p>
      <div class="dialog-actions">
        <button type="button" class="button" @click=${mute}>Mute</button>
        <button type="button" class="button" @click=${block}>Block</button>
      </div>
      <form class="dialog-form" @submit=${report}>
        <label for="reason">To report them, say what happened</label>
        <textarea id="reason" name="reason" rows="2" maxlength="1000" required></textarea>
        <button class="button">Report</button>
        <p class="form-error" role="alert">${error}</p>
      </form>`,
  );
}
