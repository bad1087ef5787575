// A guest who logs in from another tab takes their seat along, and this tab's socket is closed.
import { call } from "../api.js";

/** The socket may close before the other tab has its new cookie. */
const SECOND_LOOK_MS = 2_000;

/** Reloads the page once this browser is logged in as someone else, or banned. @param {number} player */
export function followLogin(player) {
  const look = async () => {
    const me = await call("GET", "me/").catch((error) => error);
    if (me instanceof Error ? me.cause === "forbidden" : me.id !== player) location.reload();
  };
  look();
  setTimeout(look, SECOND_LOOK_MS);
  document.addEventListener("visibilitychange", () => document.hidden || look());
}
