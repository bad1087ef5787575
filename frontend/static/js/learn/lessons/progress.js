// Tells the server how far the learner has come. The lesson itself never waits for it.
import { csrfToken } from "../../api.js";

const ANSWER_WITHIN_MS = 4000;

/** What the server has yet to hear. @type {number | null} */
let unsaved = null;
/** One request at a time, so that an older one can't arrive last. */
let sending = Promise.resolve();

async function send() {
  const scenesDone = unsaved;
  if (scenesDone === null) return;
  try {
    const { ok } = await fetch(location.pathname, {
      method: "POST",
      headers: { "X-CSRFToken": csrfToken() },
      body: new URLSearchParams({ scenes_done: String(scenesDone) }),
      keepalive: true,
      signal: AbortSignal.timeout(ANSWER_WITHIN_MS),
    });
    if (ok && unsaved === scenesDone) unsaved = null;
  } catch {
    // It is sent again when the signal is back, and before the learner leaves.
  }
}

/** Resolves when what was unsaved has been sent, or has failed to be. */
export const flush = () => (sending = sending.then(send));

/** @param {number} scenesDone */
export function save(scenesDone) {
  unsaved = scenesDone;
  return flush();
}

addEventListener("online", flush);
