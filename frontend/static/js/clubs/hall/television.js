// The television page: keeps itself fresh, turns long lists, and counts down to the bell.
import { showLocalTimes } from "../../local-times.js";
import { keepFresh } from "./refresh.js";

const TURN_EVERY = 10_000;
const CONTROLS_FOR = 4000;
/** Smaller type than this can't be read across a room, so a name that needs it is cut short. */
const SMALLEST_FIT = 0.6;

const find = (/** @type {string} */ selector) =>
  /** @type {HTMLElement} */ (document.querySelector(selector));
const television = find(".television");
const screen = find(".tv-screen");
const hold = find("#tv-hold");

/** How often each list has been turned. A new round's list starts at its first page. @type {Map<string, number>} */
let turns = new Map();
let held = false;
let shown = "";
let shownAt = performance.now();
let turnTimer = 0;
let controlsTimer = 0;

function showPages(step = 0) {
  const before = turns;
  turns = new Map();
  for (const list of screen.querySelectorAll("section")) {
    const name = list.dataset.pages ?? "";
    const pages = list.querySelectorAll(".tv-page");
    const page = ((before.get(name) ?? 0) + step) % (pages.length || 1);
    turns.set(name, page);
    pages.forEach((each, index) => each.toggleAttribute("hidden", index !== page));
  }
  hold.hidden = find("#tv-turn").hidden = !screen.querySelector(".tv-page[hidden]");
  fitNames();
}

/** A long name is set in smaller type, since its end may be all that tells two people apart. */
function fitNames() {
  const lines = /** @type {HTMLElement[]} */ ([
    ...screen.querySelectorAll(".tv-page:not([hidden]) :is(li bdi, .tv-partner)"),
  ]);
  for (const line of lines) line.style.removeProperty("font-size");
  const tooLong = lines
    .filter((line) => line.scrollWidth > line.clientWidth)
    .map((line) => {
      const fit = Math.max((line.clientWidth - 2) / line.scrollWidth, SMALLEST_FIT);
      return { line, size: parseFloat(getComputedStyle(line).fontSize) * fit };
    });
  for (const { line, size } of tooLong) line.style.fontSize = `${size}px`;
}

function turnLater() {
  clearInterval(turnTimer);
  turnTimer = setInterval(() => held || showPages(1), TURN_EVERY);
}

function showClock() {
  const clock = find(".tv-clock");
  if (!clock) return;
  const { seconds, before, after } = clock.dataset;
  const left = Math.ceil(Number(seconds) - (performance.now() - shownAt) / 1000);
  const time = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  clock.textContent = left > 0 ? `${before} ${time}` : (after ?? "");
  clock.classList.toggle("due", left <= 0);
}

/** @param {string} html */
function show(html) {
  if (html === shown) return;
  screen.innerHTML = shown = html;
  shownAt = performance.now();
  showLocalTimes(screen);
  showPages();
  showClock();
}

function showControls() {
  television.classList.remove("unattended");
  clearTimeout(controlsTimer);
  controlsTimer = setTimeout(() => television.classList.add("unattended"), CONTROLS_FOR);
}

/** A browser lets go of the lock whenever the page is hidden. */
function stayAwake() {
  if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
}

hold.addEventListener("click", () => {
  held = !held;
  hold.textContent = held ? "Turn the pages" : "Hold this page";
});
find("#tv-turn").addEventListener("click", () => {
  showPages(1);
  turnLater();
});
find("#tv-full").hidden = !document.fullscreenEnabled;
find("#tv-full").addEventListener("click", () =>
  document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen(),
);
for (const type of ["pointermove", "pointerdown", "keydown"]) addEventListener(type, showControls);
document.addEventListener("visibilitychange", stayAwake);
addEventListener("resize", fitNames);
document.fonts.addEventListener("loadingdone", fitNames);

keepFresh(screen.dataset.source ?? "", Number(screen.dataset.night), show, (trouble) => {
  find(".tv-trouble").textContent = trouble;
});
setInterval(showClock, 250);
showPages();
showClock();
turnLater();
showControls();
stayAwake();
