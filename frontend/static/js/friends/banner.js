// The invitation that lies over a page. It shows one at a time, the earliest first.
import { call, csrfToken, errorMessage } from "../api.js";
import { shownName } from "../names.js";
import { html, nothing, render } from "../vendor/lit-html.js";

/**
 * @typedef {object} Invitation
 * @property {string} table
 * @property {{id: number, name: string, face: number | null}} sender
 * @property {number | null} seat
 * @property {boolean} can_sit
 * @property {string} note
 */

const CHECK_EVERY = 20_000;
const PUT_OFF = "euchre.invitationsPutOff";

/** @type {Map<string, Invitation>} By table. */
const waiting = new Map();
/** @type {string | undefined} */
let shown;
let fault = "";
/** Over a table with cards on it, an invitation is a small tab until it is tapped. */
let unfolded = false;

const styles = Object.assign(document.createElement("link"), {
  rel: "stylesheet",
  href: new URL("../../css/friends.css", import.meta.url).href,
});
const banner = Object.assign(document.createElement("section"), {
  className: "invitation-banner",
  ariaLabel: "Invitation",
  ariaLive: "polite",
});
const styled = new Promise((resolve) => (styles.onload = styles.onerror = resolve));
document.head.append(styles);
styled.then(() => document.querySelector("main")?.prepend(banner));

/** @param {Invitation} invitation @param {string | undefined} openTable This page's. */
export function receive(invitation, openTable) {
  // If this fails, the server uses it up at the next page or connection.
  if (invitation.table === openTable) call("PUT", `invitations/${openTable}/`).catch(() => {});
  else if (!putOff().includes(invitation.table)) waiting.set(invitation.table, invitation);
  styled.then(draw);
}

/** @param {string} table */
export function remove(table) {
  waiting.delete(table);
  draw();
}

/** No frame says that a table has closed or filled, so the page asks while it shows one. */
export async function dropLapsed() {
  const asked = [...waiting.keys()];
  if (!asked.length) return;
  /** @type {{results: Invitation[]} | null} */
  const answer = await call("GET", "invitations/").catch(() => null);
  if (!answer) return;
  for (const table of asked.filter((table) => waiting.has(table))) {
    const current = answer.results.find((each) => each.table === table);
    if (current) waiting.set(table, current);
    else waiting.delete(table);
  }
  draw();
}
setInterval(dropLapsed, CHECK_EVERY);

/** @param {string} table */
async function decline(table) {
  try {
    await call("DELETE", `invitations/${table}/`);
    remove(table);
  } catch (error) {
    fault = errorMessage(error);
    draw();
  }
}

/** The tables whose invitations this tab leaves to Home. */
const putOff = () => (sessionStorage.getItem(PUT_OFF) ?? "").split(" ");

/** @param {string} table */
function later(table) {
  remove(table);
  sessionStorage.setItem(PUT_OFF, [...putOff(), table].join(" "));
}

function draw() {
  const [first] = waiting.values();
  if (first?.table !== shown) {
    fault = "";
    unfolded = false;
    render(nothing, banner); // A new element starts its pause against stray taps afresh.
  }
  shown = first?.table;
  banner.toggleAttribute("data-folded", !unfolded);
  render(first ? html`${tab(first)}${card(first)}` : nothing, banner);
}

function unfold() {
  unfolded = true;
  draw();
  /** @type {HTMLElement | null} */ (banner.querySelector(".invitation .gold"))?.focus();
}

/** @param {Invitation} invitation */
const tab = ({ sender }) =>
  html`<button type="button" class="button gold invitation-tab just-arrived" @click=${unfold}>
    Invitation <small>from <bdi>${shownName(sender.name)}</bdi></small>
  </button>`;

/** @param {Invitation} invitation */
function card({ table, sender, seat, can_sit, note }) {
  const label = can_sit ? "Join" : "Watch";
  return html`<div class="panel person invitation just-arrived">
    <span
      class="face"
      data-portrait=${sender.face ?? "plain"}
      data-tint=${sender.id % 4}
      aria-hidden="true"
    ></span>
    <p>
      <strong>
        <bdi>${shownName(sender.name)}</bdi> invites you to
        play${seat === null ? "" : ": same four again"}
      </strong>
      ${fault ? html`<small role="alert">${fault}</small>` : html`<small>${note}</small>`}
    </p>
    <form class="person-answers" method="post" action="/invitations/${table}/join/">
      <input type="hidden" name="csrfmiddlewaretoken" value=${csrfToken()} />
      ${seat === null ? html`<a class="button gold" href="/t/${table}/">${label}</a>` : html`<button class="button gold">${label}</button>`}
      <button type="button" class="button" @click=${() => later(table)}>Later</button>
      <button type="button" class="button" @click=${() => decline(table)}>No thanks</button>
    </form>
  </div>`;
}
