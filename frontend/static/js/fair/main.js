/** @import {Finding, MatchRecord} from "./check.js" */
import { call, errorMessage } from "../api.js";
import { loadNotes } from "../table/entropy.js";
import { html, nothing, render } from "../vendor/lit-html.js";
import { withTable } from "../way-back.js";
import { check } from "./check.js";

const root = /** @type {HTMLElement} */ (document.getElementById("verdict"));
const asked = new URLSearchParams(location.search).get("match");

/** @param {Finding} finding */
function findingView({ passed, words }) {
  const [label, path] =
    passed === true
      ? ["Passed", "M6.5 12.5l4 4 7-8.5"]
      : passed === false
        ? ["Failed", "M8 8l8 8M16 8l-8 8"]
        : ["Not checked", "M7.5 12h9"];
  return html`<li data-passed=${passed}>
    <svg viewBox="0 0 24 24" role="img" aria-label=${label}><path d=${path} /></svg>${words}
  </li>`;
}

/** @param {MatchRecord} record @param {Finding[]} findings @param {string} id */
function verdictView({ shuffle }, findings, id) {
  const failed = findings.some(({ passed }) => passed === false);
  const heading = failed
    ? "This match fails the check"
    : shuffle
      ? "These deals were fair"
      : "Nothing to check";
  return html`<div class="panel flow verdict" data-passed=${shuffle ? !failed : nothing}>
    <h2>${heading}</h2>
    <ul class="findings">
      ${findings.map(findingView)}
    </ul>
    ${
      shuffle
        ? html`<details class="fold">
            <summary>The numbers</summary>
            <dl>
              <dt>Seal</dt>
              <dd>${shuffle.commitment}</dd>
              <dt>Secret</dt>
              <dd>${shuffle.secret}</dd>
              ${shuffle.entropy.map(
                (value, seat) =>
                  html`<dt>Seat ${seat + 1}</dt>
                    <dd>${value || "added nothing"}</dd>`,
              )}
            </dl>
          </details>`
        : nothing
    }
    <a class="button" href=${withTable(`/matches/${id}/`)}>Score sheet</a>
  </div>`;
}

/** @param {string} text A match's id, or any link with one in it. */
async function verdict(text) {
  const id = text.match(/[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}/i)?.[0].toLowerCase();
  if (!id)
    throw new Error("That is not the link of a match. Use Check the deals at the end of one.");
  const record = await call("GET", `matches/${id}/`);
  const notes = Object.entries(loadNotes()).map(([commitment, note]) => ({ commitment, ...note }));
  return verdictView(
    record,
    check(
      record,
      notes.find(({ match }) => match === id),
    ),
    id,
  );
}

if (asked !== null) {
  render(html`<p>Checking…</p>`, root);
  render(
    await verdict(asked).catch((error) => html`<p class="notice error">${errorMessage(error)}</p>`),
    root,
  );
}
