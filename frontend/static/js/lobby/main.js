/** @import {Listing} from "./listing.js" */
import { Socket } from "../table/socket.js";
import { html, render, repeat } from "../vendor/lit-html.js";
import { listingView } from "./listing.js";

// How long after a touch, a key or a scroll somebody may still be aiming at a button.
const STEADY_FOR = 4000;

const root = /** @type {HTMLElement} */ (document.getElementById("public-tables"));
const playing = /** @type {HTMLElement} */ (document.getElementById("playing"));
const own = new Set(root.dataset.own?.split(" "));
/** The server's list, or null before the first. @type {Listing[] | null} */
let latest = null;
/** @type {Listing[]} */
let shown = [];
let lost = false;
let settling = 0;

const hasPointer = () => matchMedia("(hover: hover)").matches;

/** Rows keep their places, and new ones go last. One that has gone stays while it may be in use. */
function arrange(/** @type {Listing[]} */ tables) {
  const fresh = new Map(tables.map((table) => [table.code, table]));
  const pointedAt = hasPointer() && root.matches(":hover");
  const inUse = settling || pointedAt || root.contains(document.activeElement);
  const lively = tables.filter((table) => !table.unattended);
  const kept = shown.filter(({ code }) => inUse || lively.some((table) => table.code === code));
  const added = lively.filter(({ code }) => !kept.some((table) => table.code === code));
  shown = [...kept.map((table) => fresh.get(table.code) ?? table), ...added];
}

function listView() {
  if (!latest) return html`<div class="no-tables"><p class="muted">Looking for tables…</p></div>`;
  if (!shown.length) {
    return html`<div class="no-tables quiet">
      <p>No public table is open. Open one, and whoever comes next will see it here.</p>
    </div>`;
  }
  const listed = new Set(latest.map(({ code }) => code));
  return html`<ul class="listings">
    ${repeat(
      shown,
      ({ code }) => code,
      (table) => listingView(table, { gone: !listed.has(table.code), own: own.has(table.code) }),
    )}
  </ul>`;
}

function draw() {
  const aimedAt = hasPointer()
    ? document.querySelector(":is(a, button, label, input):hover")
    : null;
  const top = aimedAt?.getBoundingClientRect().top ?? 0;
  if (latest) arrange(latest);
  render(
    html`<p class="lobby-link" role="status">${lost ? "Reconnecting…" : ""}</p>
      ${listView()}`,
    root,
  );
  // The list moves whatever lies below it, so the page follows the control under the pointer.
  const moved = aimedAt?.isConnected ? aimedAt.getBoundingClientRect().top - top : 0;
  if (moved) scrollBy({ top: moved, behavior: "instant" });
}

/** @param {number} people */
function showCount(people) {
  const who = people === 1 ? "1 person is" : people ? `${people} people are` : "Nobody is";
  playing.textContent = `${who} playing now`;
}

function holdSteady() {
  clearTimeout(settling);
  settling = setTimeout(() => {
    settling = 0;
    draw();
  }, STEADY_FOR);
}

for (const type of ["pointerdown", "pointerleave", "focusout"])
  root.addEventListener(type, holdSteady);
addEventListener("scroll", () => shown.length && holdSteady(), { passive: true });

new Socket("/ws/v1/lobby/?count=1", {
  message(message) {
    if (message.type === "playing") showCount(message.people);
    if (message.type !== "lobby") return;
    latest = message.tables;
    draw();
  },
  status(status) {
    lost = status !== "open";
    draw();
  },
});
draw();
