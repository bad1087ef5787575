/** @import {Listing} from "./listing.js" */
import { Socket } from "../table/socket.js";
import { html, render, repeat } from "../vendor/lit-html.js";
import { listingView } from "./listing.js";

// How long after a touch, a key or a scroll somebody may still be aiming at a button.
const STEADY_FOR = 4000;

const root = /** @type {HTMLElement} */ (document.getElementById("public-tables"));
const own = new Set(root.dataset.own?.split(" "));
/** The server's list, or null before the first. @type {Listing[] | null} */
let latest = null;
/** @type {Listing[]} */
let shown = [];
let lost = false;
let settling = 0;

/** Rows keep their places, and new ones go last. One that has gone stays while it may be in use. */
function arrange(/** @type {Listing[]} */ tables) {
  const fresh = new Map(tables.map((table) => [table.code, table]));
  const pointedAt = matchMedia("(hover: hover)").matches && root.matches(":hover");
  const inUse = settling || pointedAt || root.contains(document.activeElement);
  const kept = shown.filter(({ code }) => inUse || fresh.has(code));
  const added = tables.filter(({ code }) => !kept.some((table) => table.code === code));
  // An empty list shows a button, which must not be replaced under a finger either.
  if (inUse && !shown.length && root.querySelector(".no-tables a")) return;
  shown = [...kept.map((table) => fresh.get(table.code) ?? table), ...added];
}

function listView() {
  if (!latest) return html`<div class="no-tables"><p class="muted">Looking for tables…</p></div>`;
  if (!shown.length) {
    return html`<div class="no-tables">
      <p>It’s quiet just now. Open a table, and whoever comes next will see it here.</p>
      <a class="button" href=${root.dataset.hostUrl}>Open a public table</a>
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
  if (latest) arrange(latest);
  render(
    html`<p class="lobby-link" role="status">${lost ? "Reconnecting…" : ""}</p>
      ${listView()}`,
    root,
  );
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

new Socket("/ws/v1/lobby/", {
  message(message) {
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
