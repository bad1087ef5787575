// The organizer's score sheet. Enter or Tab goes from box to box, and on to the next round.
import { call, errorMessage } from "../../api.js";
import { showLocalTimes } from "../../local-times.js";
import { guardTaps } from "../../table/tap-guard.js";
import { html, nothing, render } from "../../vendor/lit-html.js";
import { outboxFor, sender } from "./outbox.js";
import { keepFresh } from "./refresh.js";
import { SheetRow } from "./sheet-row.js";

/**
 * @typedef {{status: string, roundId: number | null, latest: number, last: number, present: number,
 *   tables: import("./outbox.js").TableState[], corrections: string}} News
 */

const NAMED_TABLES = 8;

const find = (/** @type {string} */ selector) =>
  /** @type {HTMLElement} */ (document.querySelector(selector));
const sheet = find(".score-sheet");
const next = find(".sheet-next");
const nextGuard = guardTaps(next, "button");
const withLoners = /** @type {HTMLInputElement} */ (find("#with-loners"));
const [night, round] = [Number(sheet.dataset.night), Number(sheet.dataset.round)];
const address = `/nights/${night}/scores/${round}/`;
const rows = [...sheet.querySelectorAll("form")].map(
  (form) => new SheetRow(form, outboxFor(sender, `${address}${form.dataset.table}/`), withLoners),
);

/** @type {News} */
let news = JSON.parse(find("#sheet-news").textContent ?? "");
let corrections = "";
let trouble = "";
let refusal = "";

/** @param {News} fresh */
function show(fresh) {
  // The round has been seated again, so the names on this sheet are wrong.
  if (fresh.roundId !== news.roundId) return location.reload();
  news = fresh;
  rows.forEach((row, index) => {
    row.outbox.learn(fresh.tables[index]);
    row.draw();
  });
  if (round && fresh.corrections !== corrections) {
    find("#corrections").innerHTML = corrections = fresh.corrections;
    showLocalTimes(find("#corrections"));
  }
  drawNext();
}

/** @param {number} number */
async function start(number) {
  try {
    await call("POST", `nights/${night}/rounds/`, { number });
    location.assign(`?round=${number}`);
  } catch (error) {
    refusal = errorMessage(error);
    drawNext();
  }
}

/** @param {SheetRow[]} some */
function tables(some) {
  if (some.length > NAMED_TABLES) return `${some.length} tables`;
  return `table${some.length > 1 ? "s" : ""} ${some.map((row) => row.table.number).join(", ")}`;
}

function nextStep() {
  const open = rows.filter((row) => row.needsWork);
  const unsent = rows.filter((row) => row.outbox.unsent);
  const home = `/nights/${night}/`;
  const present = html`<a href="${home}#people">${news.present} checked in</a>`;
  if (news.status === "canceled") return html`<p>This night was canceled.</p>`;
  if (open.some((row) => row.outbox.draft) || (open.length && news.status !== "finished"))
    return html`<p>Still to save: <strong>${tables(open)}</strong>.</p>`;
  if (unsent.length) return html`<p>Sending ${tables(unsent)}…</p>`;
  if (news.status === "finished")
    return html`<p>The night is over. You can still correct a score.</p>
      <a class="button primary" href=${home}>See the winners</a>`;
  if (news.latest > round)
    return html`<p>Round ${news.latest} has started.</p>
      <a class="button primary" href="?round=${news.latest}">Go to round ${news.latest}</a>`;
  if (round >= news.last) return html`<p>Every score is in.</p>`;
  return html`<p>${round ? "Every score is in. " : ""}${present}.</p>
    <button class="button primary" type="button" @click=${() => start(round + 1)}>
      Start round ${round + 1}
    </button>`;
}

function drawNext() {
  const before = next.querySelector(".button");
  const warning = trouble || refusal;
  render(
    html`${nextStep()}${warning ? html`<p class="notice error" role="alert">${warning}</p>` : nothing}`,
    next,
  );
  const control = next.querySelector(".button");
  if (control && control !== before) nextGuard.appeared();
  if (document.activeElement === next) moveOn();
}

/** To the next table that needs a score, or else to what comes after the round. @param {SheetRow} [from] */
function moveOn(from) {
  const at = from ? rows.indexOf(from) : -1;
  const row = [...rows.slice(at + 1), ...rows.slice(0, Math.max(at, 0))].find(
    (each) => each.needsWork,
  );
  /** @type {HTMLElement} */ (row?.boxes[0] ?? next.querySelector(".button") ?? next).focus();
}

const refreshSoon = keepFresh(
  address,
  night,
  (text) => show(JSON.parse(text)),
  (words) => {
    trouble = words;
    drawNext();
  },
);

for (const row of rows) {
  let revision = -1;
  row.outbox.changed = () => {
    row.draw();
    drawNext();
    if (row.table.revision !== revision) refreshSoon();
    revision = row.table.revision;
  };
  row.form.addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLInputElement) target.select();
  });
  row.form.addEventListener("keydown", (event) => {
    if (event.key === "Escape") row.outbox.edit(null);
    if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    if (event.repeat) return;
    const following = row.boxes[row.boxes.indexOf(event.target) + 1];
    if (following) return following.focus();
    row.save();
    if (!row.outbox.error) moveOn(row);
  });
}

if (withLoners) {
  const key = `sheet-loners ${night}`;
  withLoners.addEventListener("change", () => show(news));
  try {
    withLoners.checked = localStorage.getItem(key) === "true";
    withLoners.addEventListener("change", () => localStorage.setItem(key, `${withLoners.checked}`));
  } catch {
    // Storage is off, so the choice is made again each round.
  }
}

show(news);
// On a phone this would bring up the keyboard over the sheet.
if (matchMedia("(hover: hover)").matches) rows.find((row) => row.needsWork)?.boxes[0].focus();
