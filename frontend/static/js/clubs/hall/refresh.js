// Keeps a hall's page fresh: at once on news of its night, and every few seconds in any case.
import { onNews } from "../../news.js";

const POLL = 5000;
const GATHER_FOR = 500;
const PATIENCE = 10_000;
const NO_SIGNAL = "No signal. Trying again…";
const SHUT_OUT = "This night can’t be shown any more. Reload the page to see why.";

/**
 * Asks one at a time, so that an old answer never replaces a newer one.
 * @param {string} address @param {number} night
 * @param {(text: string) => void} show @param {(trouble: string) => void} warn Given "" when all is well.
 * @returns {() => void} Asks soon.
 */
export function keepFresh(address, night, show, warn) {
  let timer = setTimeout(refresh, POLL);
  let busy = false;
  let wanted = false;

  async function refresh() {
    busy = true;
    wanted = false;
    let trouble = "";
    try {
      const response = await fetch(address, { signal: AbortSignal.timeout(PATIENCE) });
      if (response.ok) show(await response.text());
      else trouble = [403, 404].includes(response.status) ? SHUT_OUT : NO_SIGNAL;
    } catch {
      trouble = NO_SIGNAL;
    }
    warn(trouble);
    busy = false;
    timer = setTimeout(refresh, wanted ? GATHER_FOR : POLL);
  }

  function soon() {
    if (wanted) return;
    wanted = true;
    if (busy) return;
    clearTimeout(timer);
    timer = setTimeout(refresh, GATHER_FOR);
  }

  onNews("night", (frame) => frame.night === night && soon());
  addEventListener("online", soon);
  document.addEventListener("visibilitychange", () => document.hidden || soon());
  return soon;
}
