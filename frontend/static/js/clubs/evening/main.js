// A night's page: keeps it fresh, sends its buttons without a reload, and checks the player in.
import { csrfToken } from "../../api.js";
import { connectNews, onNews } from "../../news.js";
import { DOUBLE_TAP_MS } from "../../table/tap-guard.js";
import { digests, show } from "./parts.js";
import { doneWithControls, goToSeatIfDue, goToTable } from "./seat.js";

/** No news comes of each hand, so the board is asked for more often than the rest. */
const POLL_BOARD = 8000;
const POLL = 20_000;
const RETRY = 3000;
/** News comes in bursts, and to every phone at once. */
const GATHER_FOR = 1000;
const PATIENCE = 15_000;
const MESSAGE_FOR = 6000;

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const form = /** @type {HTMLFormElement} */ (byId("night"));
const signal = byId("night-signal");
const answer = byId("night-answer");

/** Requests go one at a time, so that an old answer never replaces a newer one. */
let queue = Promise.resolve();
let timer = 0;
let dueAt = Infinity;
let messageTimer = 0;
let triedArriving = false;
let lastTap = { button: /** @type {HTMLElement | null} */ (null), at: 0 };

/** @param {HTMLElement} region @param {string} text */
function say(region, text, tone = "") {
  if (region.textContent === text) return;
  const notice = Object.assign(document.createElement("p"), { className: `notice ${tone}` });
  notice.textContent = text;
  region.replaceChildren(...(text ? [notice] : []));
}

/** @param {number} wait */
function refreshWithin(wait) {
  const at = performance.now() + wait * (0.5 + Math.random() / 2);
  if (at >= dueAt) return;
  clearTimeout(timer);
  dueAt = at;
  timer = setTimeout(() => {
    queue = queue.then(async () => {
      dueAt = Infinity;
      if (!document.hidden) await exchange();
    });
  }, at - performance.now());
}

/** @param {URLSearchParams} [body] What a button sends. @returns {Promise<boolean>} Whether it was answered. */
async function exchange(body) {
  const response = await fetch(`${form.dataset.parts}?have=${digests()}`, {
    method: body ? "POST" : "GET",
    body,
    signal: AbortSignal.timeout(PATIENCE),
  }).catch(() => null);
  // They were signed out or removed, or the night is gone. The page itself says which.
  if (response && [403, 404].includes(response.status)) {
    location.reload();
    return true;
  }
  const fresh = response?.ok ? await response.json().catch(() => null) : null;
  say(signal, fresh ? "" : "No signal. Trying again…", "warning");
  if (!fresh) {
    refreshWithin(RETRY);
    return false;
  }
  show(fresh.parts);
  if (body) tell(fresh.refusal ?? fresh.message, fresh.refusal ? "error" : "");
  if (fresh.go) goToTable(fresh.go);
  else carryOn();
  return true;
}

/** A refusal stays until it is tapped, or something else is done. @param {string} text @param {string} tone */
function tell(text, tone) {
  clearTimeout(messageTimer);
  say(answer, text, tone);
  if (!tone) messageTimer = setTimeout(() => say(answer, ""), MESSAGE_FOR);
}

/** @param {string} action @returns {Promise<boolean>} */
function send(action) {
  const body = new URLSearchParams(/** @type {any} */ (new FormData(form)));
  body.set("do", action);
  const sent = queue.then(() => {
    body.set("csrfmiddlewaretoken", csrfToken());
    return exchange(body);
  });
  queue = sent.then(() => {});
  return sent;
}

function carryOn() {
  refreshWithin(document.getElementById("board") ? POLL_BOARD : POLL);
  goToSeatIfDue();
  if (triedArriving || document.hidden || !document.querySelector("[data-arrive]")) return;
  triedArriving = true;
  // After a refusal, such as that the night is full, the button is still there to try again.
  send("arrive").then((answered) => (triedArriving = answered));
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const button = event.submitter;
  if (!(button instanceof HTMLButtonElement) || button.ariaBusy) return;
  if (button === lastTap.button && event.timeStamp < lastTap.at + DOUBLE_TAP_MS) return;
  lastTap = { button, at: event.timeStamp };
  if (button.hasAttribute("data-start")) doneWithControls();
  const action = button.value;
  button.ariaBusy = "true";
  const answered = await send(action);
  button.ariaBusy = null;
  if (!answered) tell("That may not have gone through. It is safe to tap it again.", "error");
  // A stranger has only now become a player.
  else if (action === "join") connectNews();
});

// The page has one form and many buttons, so a box names the one that Enter presses.
document.addEventListener("keydown", ({ key, target }) => {
  if (key === "Enter" && target instanceof HTMLInputElement && target.dataset.enter)
    byId(target.dataset.enter).click();
});
answer.addEventListener("click", () => say(answer, ""));

onNews("night", ({ night }) => `${night}` === form.dataset.night && refreshWithin(GATHER_FOR));
onNews("connected", () => refreshWithin(GATHER_FOR));
for (const change of ["online", "offline"]) addEventListener(change, () => refreshWithin(0));
addEventListener("pageshow", (event) => event.persisted && refreshWithin(0));
document.addEventListener("visibilitychange", () => refreshWithin(0));
carryOn();
