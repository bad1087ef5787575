// The notification switches. The browser is asked for its permission only when one is turned on.
import { csrfToken, errorMessage } from "./api.js";
import { connectNews } from "./news.js";

const BLOCKED =
  "This browser isn’t allowing notifications from Euchre Hall. Allow them in its settings, then try again.";
const SUBSCRIBE_WITHIN = 20_000;

const panel = /** @type {HTMLElement} */ (document.querySelector("[data-push-key]"));
const part = (/** @type {string} */ selector) =>
  /** @type {HTMLElement} */ (panel.querySelector(selector));
const switches = [...panel.querySelectorAll("input")];
const key = Uint8Array.from(
  atob((panel.dataset.pushKey ?? "").replaceAll("-", "+").replaceAll("_", "/")),
  (byte) => byte.charCodeAt(0),
);

/** This browser's subscription, made afresh if the site's key has changed. */
async function subscription() {
  await navigator.serviceWorker.register("/service-worker.js");
  const { pushManager } = await navigator.serviceWorker.ready;
  const old = await pushManager.getSubscription();
  if (old && `${new Uint8Array(old.options.applicationServerKey ?? [])}` !== `${key}`) {
    await old.unsubscribe();
  }
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
}

/** A browser that can't reach its push service may never answer. @returns {Promise<PushSubscription>} */
const subscribe = () =>
  new Promise((resolve, reject) => {
    const fail = () => reject(new Error("This browser couldn’t turn on notifications. Try again."));
    setTimeout(fail, SUBSCRIBE_WITHIN);
    subscription().then(resolve, fail);
  });

/** @param {HTMLInputElement} box @param {PushSubscription | null} subscribed Null turns it off. */
async function save(box, subscribed) {
  const answer = await fetch(`/notifications/${box.dataset.topic}/`, {
    method: subscribed ? "PUT" : "DELETE",
    headers: { "Content-Type": "application/json", "X-CSRFToken": csrfToken() },
    body: subscribed && JSON.stringify(subscribed),
  }).catch(() => null);
  if (answer?.ok) return;
  const refusal = await answer?.json().catch(() => null);
  throw new Error(refusal?.message ?? "The server can’t be reached. Try again in a moment.");
}

let busy = false;

/** @param {HTMLInputElement} box */
async function flip(box) {
  const problem = part("[role=alert]");
  problem.hidden = busy = true;
  try {
    if (box.checked && (await Notification.requestPermission()) !== "granted") {
      throw new Error(BLOCKED);
    }
    await save(box, box.checked ? await subscribe() : null);
    // A stranger has just been made a guest.
    connectNews();
  } catch (error) {
    box.checked = !box.checked;
    problem.textContent = errorMessage(error);
    problem.hidden = false;
  }
  busy = false;
}

/** A browser can withdraw its permission, or change its endpoint, without a word to the server. */
async function repair() {
  const on = switches.filter((box) => box.checked);
  if (!on.length) return;
  if (Notification.permission !== "granted") {
    for (const box of on) box.checked = false;
    await Promise.all(on.map((box) => save(box, null)));
    return;
  }
  const subscribed = await subscribe();
  if (subscribed.endpoint !== panel.dataset.endpoint) await save(on[0], subscribed);
}

if (isSecureContext && "PushManager" in window && "serviceWorker" in navigator) {
  panel.hidden = false;
  for (const box of switches) {
    box.addEventListener("click", (event) => (busy ? event.preventDefault() : flip(box)));
  }
  // The next visit tries again.
  repair().catch(() => {});
} else if (isSecureContext && Reflect.get(navigator, "standalone") === false) {
  // An iPhone or iPad has pushes only for a site that is opened from the Home Screen.
  if (navigator.maxTouchPoints > 0) {
    panel.hidden = part("[data-home-screen]").hidden = false;
    part("[data-switches]").hidden = true;
  }
}
