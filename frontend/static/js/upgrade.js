// Reloads the page after the site has been upgraded. An upgrade drops every socket, so the page
// asks when one comes back, and when it is looked at again.

const LOOK_EVERY = 1000;
/** Pages are spread over this long, so that a restarted server does not meet them all at once. */
const SPREAD = 4000;

const loaded = document.documentElement.dataset.build;
/** @type {Set<HTMLElement>} */
const edited = new Set();
let outdated = false;

async function check() {
  if (!loaded || outdated) return;
  const served = await fetch("/build/")
    .then((response) => (response.ok ? response.text() : loaded))
    .catch(() => loaded);
  if (served === loaded || outdated) return;
  outdated = true;
  setTimeout(reloadWhenFree, Math.random() * SPREAD);
}

function reloadWhenFree() {
  const busy = document.querySelector("dialog[open]") || [...edited].some(holdsUnsentWork);
  if (busy || !navigator.onLine) setTimeout(reloadWhenFree, LOOK_EVERY);
  else location.reload();
}

/** @param {HTMLElement} field */
function holdsUnsentWork(field) {
  const { isConnected, value, form } = /** @type {HTMLInputElement} */ (field);
  return isConnected && value !== "" && form !== null;
}

addEventListener("input", (event) => edited.add(/** @type {HTMLElement} */ (event.target)));
addEventListener("reconnected", check);
document.addEventListener("visibilitychange", () => document.hidden || check());
