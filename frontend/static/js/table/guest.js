// A stranger's page makes them a guest before it connects, since the socket goes by their cookie.
/** @import {Me} from "./page.js" */
import { csrfCookie } from "../api.js";

const ANSWER_WITHIN_MS = 15_000;
const LONGEST_WAIT_MS = 8_000;
const NO_COOKIES =
  "This browser is blocking cookies. The table needs them to remember which seat is yours. " +
  "Allow cookies for this site, then try again.";

/** @param {string} url @param {string} token @returns {Promise<{status: number, answer?: any}>} */
async function post(url, token) {
  try {
    const signal = AbortSignal.timeout(ANSWER_WITHIN_MS);
    const response = await fetch(url, {
      method: "POST",
      headers: { "X-CSRFToken": token },
      signal,
    });
    const { status } = response;
    return [200, 429].includes(status) ? { status, answer: await response.json() } : { status };
  } catch {
    return { status: 0 };
  }
}

/**
 * Keeps trying while the server can't be reached, which makes no second guest. Rejects with an
 * Error whose message is fit to show.
 * @param {string} url @param {() => void} retrying @returns {Promise<Me>}
 */
export async function becomeGuest(url, retrying) {
  for (let failures = 0; ; failures += 1) {
    const token = csrfCookie();
    if (!token) throw new Error(NO_COOKIES);
    const { status, answer } = await post(url, token);
    if (status === 200) return answer;
    if (status === 429) throw new Error(answer.message);
    // Another tab may have changed the cookie while the request was being made.
    if (status >= 400 && status < 500 && token === csrfCookie())
      throw new Error("That didn’t go through. The page may have gone out of date.");
    retrying();
    await new Promise((wake) => setTimeout(wake, Math.min(400 * 2 ** failures, LONGEST_WAIT_MS)));
  }
}
