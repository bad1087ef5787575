// Asks the server about a position, and keeps asking through a poor signal.

const GIVE_UP_ON_A_REQUEST_MS = 12_000;
const AFTER_NO_SIGNAL_MS = 3000;
const SLOW_MS = 4000;
const GIVE_UP_ON_THE_COACH_MS = 90_000;

/** @typedef {"slow" | "offline" | null} Delay */

/** @param {number} ms @param {AbortSignal} signal */
const pause = (ms, signal) =>
  new Promise((resolve) => {
    const wake = () => {
      clearTimeout(timer);
      removeEventListener("online", wake);
      resolve(null);
    };
    const timer = setTimeout(wake, ms);
    addEventListener("online", wake, { signal });
  });

/** It is null if nothing came from the site. @param {string} url @param {AbortSignal} signal */
async function attempt(url, signal) {
  const request = new AbortController();
  const stop = () => request.abort();
  const timer = setTimeout(stop, GIVE_UP_ON_A_REQUEST_MS);
  signal.addEventListener("abort", stop);
  try {
    const response = await fetch(url, { signal: request.signal });
    const isJson = response.headers.get("Content-Type")?.includes("json");
    // A gateway answers for a site that is restarting.
    if (!isJson && response.status > 500) return null;
    return { status: response.status, body: isJson ? await response.json() : {} };
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", stop);
  }
}

/**
 * Resolves to the answer once it is ready. It rejects with an Error whose message is fit to show,
 * and whose cause is the API's code.
 * @param {string} url @param {AbortSignal} signal
 * @param {(delay: Delay) => void} delayed Hears why there is no answer yet.
 */
export async function ask(url, signal, delayed) {
  let began = performance.now();
  for (;;) {
    const answer = await attempt(url, signal);
    signal.throwIfAborted();
    if (answer?.status === 200) return answer.body;
    if (answer && answer.status !== 202) {
      const { message = "Something went wrong on the server.", code } = answer.body;
      throw new Error(message, { cause: code });
    }
    if (!answer) began = performance.now();
    const waited = performance.now() - began;
    if (waited > GIVE_UP_ON_THE_COACH_MS)
      throw new Error("The coach hasn’t answered. Your hand is still here.");
    delayed(!answer ? "offline" : waited > SLOW_MS ? "slow" : null);
    await pause(answer ? Math.min(250 + waited / 4, 3000) : AFTER_NO_SIGNAL_MS, signal);
    signal.throwIfAborted();
  }
}
