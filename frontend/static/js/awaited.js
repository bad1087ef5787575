// On the site's pages, says that a table is waiting for you, and leads back to it.
import { onNews } from "./news.js";

const QUIET_FOR = 5 * 60_000;

const region = /** @type {HTMLElement} */ (document.querySelector(".awaited"));
const notice = /** @type {HTMLTemplateElement} */ (region.querySelector("template"));
const clear = () => region.querySelector(".panel")?.remove();

// A new socket is told again of each table that still waits.
onNews("connected", clear);
onNews("awaited", ({ table }) => {
  const dismissed = `awaited ${table}`;
  if (Date.now() < Number(sessionStorage.getItem(dismissed)) + QUIET_FOR) return;
  clear();
  region.append(notice.content.cloneNode(true));
  region.querySelector("a")?.setAttribute("href", `/t/${table}/`);
  region.querySelector("button")?.addEventListener("click", () => {
    clear();
    sessionStorage.setItem(dismissed, `${Date.now()}`);
  });
});
