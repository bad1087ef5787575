// The table page: one socket, and the screen that its latest state calls for.
/** @import {Config, Page} from "./page.js" */
/** @import {Error as Refusal} from "../wire.js" */
/** @import {TableState} from "./changes.js" */
import { errorMessage } from "../api.js";
import { connectNews, onNews } from "../news.js";
import { html, nothing, render } from "../vendor/lit-html.js";
import { Chat } from "./chat/chat.js";
import { Game } from "./game/game.js";
import { originLink } from "./game/links.js";
import { Friends } from "./people/friends.js";
import { bestSeat, hasClaim } from "./people/vacancies.js";
import { Socket } from "./socket.js";
import { CallLink } from "./room/call-link.js";
import { NameField } from "./room/name-field.js";
import { WaitingRoom } from "./room/waiting.js";
import { Dialog } from "./dialog.js";
import { Entropy } from "./entropy.js";
import { goBackView } from "./go-back.js";
import { becomeGuest } from "./guest.js";
import { followLogin } from "./login.js";
import { guardTaps } from "./tap-guard.js";

/** After an outage this long, the moves that were missed are skipped instead of played back. */
const LONG_OUTAGE_MS = 10_000;
const GUARDED = ".bid, .go-alone, .hand button, .result-links > *, .chair";
const OFFLINE = "No connection. Try again when it’s back.";

const root = /** @type {HTMLElement} */ (document.getElementById("table"));
/** @type {Config} */
const config = JSON.parse(document.getElementById("table-config")?.textContent ?? "");
const title = document.title;

/** Null until this browser is a guest. @type {Socket | null} */
let socket = null;
/** @type {TableState | null} */
let state = null;
/** @type {Game | null} */
let game = null;
/** @type {WaitingRoom | null} */
let room = null;
/** Until there is one, the page's own HTML shows an empty table. @type {unknown} */
let screen = nothing;
let lastMessageAt = 0;
let leaving = false;
let lastRefusal = "";
let forbidden = false;
let retryingGuest = false;

/** @type {Page} */
const page = {
  root,
  dialog: new Dialog(root.parentElement ?? root, () => game?.resume()),
  send: (message) => socket?.send(message) ?? false,
  request(message, then) {
    if (!page.send(message)) tell({ type: "error", code: "unavailable", message: OFFLINE });
    else if (then?.close) page.dialog.close();
  },
  openLive: (title, view) => page.dialog.openLive(title, () => state && view(state)),
  guard: guardTaps(root, GUARDED),
  friends: new Friends(redrawAll),
  name: new NameField(redrawAll),
  draw(content) {
    screen = content;
    draw();
  },
  redraw: () => (game ?? room)?.redraw(),
  get chat() {
    return chat;
  },
  get call() {
    return call;
  },
  leave() {
    leaving = true;
    page.send({ type: "leave" });
  },
};

const call = new CallLink(page);
const chat = new Chat(page, /** @type {HTMLElement} */ (document.getElementById("chat")));
const entropy = new Entropy(page.send);

/** @type {ConstructorParameters<typeof Socket>[1]} */
const listener = {
  message(message) {
    if (message.type === "error") lastRefusal = message.message;
    if (message.type === "error") forbidden = message.code === "forbidden";
    if (message.type === "state") receive(message);
    else if (message.type === "hint") game?.hinted(message);
    else if (message.type === "chat") chat.receive(message);
    else if (message.type === "pong") chat.historyEnded();
    else if (message.type === "error" && message.code !== "stale") refused(message);
    lastMessageAt = Date.now();
  },
  status(status) {
    if (status === "lost") entropy.reset();
    if (status === "open") game?.reconnected();
    if (status === "lost") call.lost();
    chat.connectionIs(status);
    if (status === "open" && leaving) page.leave();
    if (status === "gone" && leaving) return location.assign("/");
    if (status === "gone") page.dialog.close();
    if (status === "gone" && state?.player) followLogin(state.player);
    draw();
  },
};

/** A refusal is shown by whatever is waiting for an answer. @param {Refusal} refusal */
function refused(refusal) {
  if (!call.refused(refusal) && !chat.refused(refusal)) tell(refusal);
}

/** A dialog that follows the table is closed first, since it would cover the reason.
 * @param {Refusal} refusal */
function tell(refusal) {
  if (page.dialog.isLive) page.dialog.close();
  (game ?? room)?.refused(refusal);
}

function redrawAll() {
  page.redraw();
  page.dialog.refresh();
}

/** @param {TableState} next */
function receive(next) {
  if (leaving && next.seat === null) return location.assign("/");
  // The socket came back with another tab's login, which the rest of this page knows nothing of.
  if (state?.player && next.player && state.player !== next.player) return location.reload();
  const fresh = state !== null && state.match !== next.match;
  const skip = socket?.status !== "open" && Date.now() - lastMessageAt > LONG_OUTAGE_MS;
  if (!state) join(next);
  state = next;
  entropy.update(next);
  call.update(next);
  chat.update(next);
  page.friends.update(next);
  if (next.view) {
    if (room) page.dialog.close();
    room = null;
    game ??= new Game(page, next, next.view);
    game.update(next, next.view, { fresh, skip });
  } else if (room || !aboutToStart(next)) {
    room ??= new WaitingRoom(page, config, next);
    room.update(next);
  }
  page.dialog.refresh();
  updateTitle();
}

/** The lobby's Join button leads here, and needs no second tap. @param {TableState} first */
function join(first) {
  if (location.hash !== "#join") return;
  history.replaceState(null, "", location.pathname);
  const seat = bestSeat(first);
  if (seat !== undefined && !hasClaim(first)) page.send({ type: "sit", seat });
}

/** Play now begins as soon as this browser's share of the shuffle is in. @param {TableState} state */
function aboutToStart({ seat, table }) {
  return table.starts_itself && table.seats.every(({ kind }, at) => at === seat || kind === "bot");
}

function draw() {
  const offline = socket ? socket.status === "lost" : retryingGuest;
  const lost = offline ? html`<span>Reconnecting…</span>` : nothing;
  const back =
    forbidden && state ? html`<a href=${location.pathname}>Back to the table</a>` : nothing;
  const closed = forbidden ? null : state?.table;
  const origin = closed && originLink(closed);
  const gone = html`<p class="page-message" role="alert">
    ${lastRefusal} ${origin ? html`<a href=${origin.url}>${origin.label}</a>` : back}
    <a href="/">Home</a>
    ${closed ? goBackView(closed) : nothing}
  </p>`;
  const content = socket?.status === "gone" ? gone : screen;
  if (content !== nothing) document.getElementById("loading")?.remove();
  render(
    html`${content}
      <div class="connection-status" role="status">${lost}</div>`,
    root,
  );
}

function updateTitle() {
  const origin = state?.table.origin;
  const name = origin ? `${origin.label} · ${title}` : title;
  document.title = document.hidden && state?.view?.legal.length ? `Your turn! ${name}` : name;
}

async function connect() {
  try {
    page.name.me =
      config.me ??
      (await becomeGuest(config.guestUrl, () => {
        retryingGuest = true;
        draw();
      }));
    socket = new Socket(`${config.socketPath}?lean=1`, listener);
    if (!config.me) connectNews();
  } catch (error) {
    retryingGuest = false;
    page.draw(
      html`<div class="turned-away" role="alert">
        <h2>We can’t seat you yet</h2>
        <p>${errorMessage(error)}</p>
        <button type="button" class="button gold" @click=${() => location.reload()}>
          Try again
        </button>
        <a class="button" href="/">Home</a>
      </div>`,
    );
  }
}

// A match shows friends only in dialogs, which read the list as they open.
onNews("friends", () => (room || page.dialog.isLive) && page.friends.load());
onNews("invitation_declined", ({ table, player }) => {
  if (table === state?.table.code) page.friends.declined(player);
});
document.addEventListener("visibilitychange", updateTitle);
draw();
connect();
