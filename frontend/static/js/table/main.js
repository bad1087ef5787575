// The table page: one socket, and the screen that its latest state calls for.
/** @import {Config, Page} from "./page.js" */
/** @import {TableState} from "./changes.js" */
import { html, nothing, render } from "../vendor/lit-html.js";
import { Chat } from "./chat/chat.js";
import { bestSeat } from "./game/presence.js";
import { Game } from "./game/game.js";
import { Socket } from "./socket.js";
import { WaitingRoom } from "./room/waiting.js";
import { Dialog } from "./dialog.js";
import { Entropy } from "./entropy.js";
import { followLogin } from "./login.js";

/** After an outage this long, the moves that were missed are skipped instead of played back. */
const LONG_OUTAGE_MS = 10_000;

const root = /** @type {HTMLElement} */ (document.getElementById("table"));
/** @type {Config} */
const config = JSON.parse(document.getElementById("table-config")?.textContent ?? "");
const title = document.title;

/** @type {TableState | null} */
let state = null;
/** @type {Game | null} */
let game = null;
/** @type {WaitingRoom | null} */
let room = null;
/** @type {unknown} */
let screen = html`<p class="page-message">Finding your table…</p>`;
let lastMessageAt = 0;
let leaving = false;
let lastRefusal = "";
let forbidden = false;

/** @type {Page} */
const page = {
  root,
  dialog: new Dialog(root.parentElement ?? root, () => game?.resume()),
  send: (message) => socket.send(message),
  draw(content) {
    screen = content;
    draw();
  },
  redraw: () => (game ?? room)?.redraw(),
  get chat() {
    return chat;
  },
  leave() {
    leaving = true;
    socket.send({ type: "leave" });
  },
};

const chat = new Chat(page);
const entropy = new Entropy(page.send);
const socket = new Socket(`${config.socketPath}?lean=1`, {
  message(message) {
    if (message.type === "error") lastRefusal = message.message;
    if (message.type === "error") forbidden = message.code === "forbidden";
    if (message.type === "state") receive(message);
    else if (message.type === "hint") game?.hinted(message);
    else if (message.type === "chat") chat.receive(message);
    else if (message.type === "error" && message.code !== "stale" && !chat.refused(message))
      (game ?? room)?.refused(message);
    lastMessageAt = Date.now();
  },
  status(status) {
    if (status === "lost") entropy.reset();
    if (status === "open") game?.reconnected();
    if (status === "open") chat.connected();
    if (status === "open" && leaving) page.leave();
    if (status === "gone" && leaving) return location.assign("/");
    if (status === "gone") page.dialog.close();
    if (status === "gone" && forbidden && state?.player) followLogin(state.player);
    draw();
  },
});

/** @param {TableState} next */
function receive(next) {
  if (leaving && next.seat === null) return location.assign("/");
  // The socket came back with another tab's login, which the rest of this page knows nothing of.
  if (state?.player && next.player && state.player !== next.player) return location.reload();
  const fresh = state !== null && state.match !== next.match;
  const skip = socket.status !== "open" && Date.now() - lastMessageAt > LONG_OUTAGE_MS;
  if (!state) join(next);
  state = next;
  entropy.update(next);
  chat.update(next);
  if (next.view) {
    if (room) page.dialog.close();
    room = null;
    game ??= new Game(page, next, next.view);
    game.update(next, next.view, { fresh, skip });
  } else if (room || !aboutToStart(next)) {
    room ??= new WaitingRoom(page, config, next);
    room.update(next);
  }
  updateTitle();
}

/** The lobby's Join button leads here, and needs no second tap. @param {TableState} first */
function join(first) {
  if (location.hash !== "#join") return;
  history.replaceState(null, "", location.pathname);
  const seat = bestSeat(first);
  if (seat !== undefined) socket.send({ type: "sit", seat });
}

/** Play now begins as soon as this browser's share of the shuffle is in. @param {TableState} state */
function aboutToStart({ seat, table }) {
  return table.starts_itself && table.seats.every(({ kind }, at) => at === seat || kind === "bot");
}

function draw() {
  const lost = socket.status === "lost" ? html`<span>Reconnecting…</span>` : nothing;
  const back =
    forbidden && state ? html`<a href=${location.pathname}>Back to the table</a>` : nothing;
  const gone = html`<p class="page-message" role="alert">
    ${lastRefusal} ${back} <a href="/">Home</a>
  </p>`;
  render(
    html`${socket.status === "gone" ? gone : screen}
      <div class="connection-status" role="status">${lost}</div>`,
    root,
  );
}

function updateTitle() {
  document.title = document.hidden && state?.view?.legal.length ? `Your turn! ${title}` : title;
}

document.addEventListener("visibilitychange", updateTitle);
draw();
