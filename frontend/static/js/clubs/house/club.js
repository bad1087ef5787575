// The club's page: it sends chat, and fetches its parts again when there is news.
import { call, errorMessage } from "../../api.js";
import { showLocalTimes } from "../../local-times.js";
import { onNews } from "../../news.js";
import { Idiomorph } from "../../vendor/idiomorph.js";

/** News often comes in bursts, as when a roster is added. */
const GATHER_FOR = 250;

/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
const { club, parts = "" } = find("[data-club]").dataset;
const box = /** @type {HTMLInputElement} */ (find("#club-message"));
const fault = find("#club-say-fault");
let timer = 0;
let round = 0;
/** Kept until it is stored, so that sending it again makes no second line. */
let unsent = { text: "", key: "" };
let sending = false;

function refreshSoon() {
  timer ||= setTimeout(() => {
    timer = 0;
    if (!document.hidden) refresh().catch(() => {}); // The next socket to connect tries again.
  }, GATHER_FOR);
}

/** @param {ParentNode} root */
const nightsIn = (root) => root.querySelector("[data-nights]")?.getAttribute("data-nights");

async function refresh() {
  const asked = ++round;
  const response = await fetch(parts);
  if (response.status === 404) return location.reload();
  const fresh = document.createElement("div");
  fresh.innerHTML = await response.text();
  if (!response.ok || asked !== round) return;
  // A home-screen icon brings back last week's page. Its nights come with scripts of their own.
  if (nightsIn(fresh) !== nightsIn(document) && !box.value) return location.reload();
  showLocalTimes(fresh);
  readOutNewLines(fresh);
  // Whoever is typing must not have the box pushed from under them.
  const before = box.getBoundingClientRect().top;
  for (const part of [...fresh.children]) {
    Idiomorph.morph(find(`#${part.id}`), [...part.childNodes], { morphStyle: "innerHTML" });
  }
  if (document.activeElement === box) scrollBy(0, box.getBoundingClientRect().top - before);
}

/** @param {HTMLElement} fresh */
function readOutNewLines(fresh) {
  /** @param {Element | null} line */
  const number = (line) => Number(line?.getAttribute("data-line"));
  const latest = number(document.querySelector("[data-line]:last-child"));
  const lines = [...fresh.querySelectorAll("[data-line]")].filter((line) => number(line) > latest);
  find("#club-said").textContent = lines
    .map((line) => `${line.querySelector("a")?.text}: ${line.querySelector("[dir]")?.textContent}`)
    .join(" ");
}

/** Plain HTTP on a home network has no `crypto.randomUUID`. */
const newKey = () =>
  [...crypto.getRandomValues(new Uint8Array(16))]
    .map((byte) => byte.toString(16).padStart(2, "0"))
    .join("");

find("#club-say").addEventListener("submit", async (event) => {
  event.preventDefault();
  if (sending) return;
  if (unsent.text !== box.value) unsent = { text: box.value, key: newKey() };
  sending = true;
  try {
    await call("POST", `clubs/${club}/chat/`, unsent);
    if (box.value.startsWith(unsent.text)) box.value = box.value.slice(unsent.text.length);
    unsent = { text: "", key: "" };
    fault.textContent = "";
    refreshSoon();
  } catch (error) {
    fault.textContent = errorMessage(error);
  }
  sending = false;
});

onNews("club", (frame) => String(frame.club) === club && refreshSoon());
onNews("night", refreshSoon);
onNews("connected", refreshSoon);
document.addEventListener("visibilitychange", refreshSoon);
