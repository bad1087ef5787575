// Keeps the lists of friends, requests and invitations fresh, by fetching their HTML again.
import { onNews } from "../news.js";

/** No frame says that a friend has begun a match, or that a table has closed. */
const CHECK_EVERY = 30_000;
/** News often comes in bursts, as when the server restarts. */
const GATHER_FOR = 250;

const parts = /** @type {NodeListOf<HTMLElement>} */ (
  document.querySelectorAll("[data-friends-part]")
);
let timer = 0;
let round = 0;

function refreshSoon() {
  timer ||= setTimeout(() => {
    timer = 0;
    round++;
    if (!document.hidden) parts.forEach(refresh);
  }, GATHER_FOR);
}

/** @param {HTMLElement} part */
async function refresh(part) {
  const asked = round;
  const fresh = document.createElement("div");
  try {
    const response = await fetch(part.dataset.friendsPart ?? "");
    if (!response.ok) return;
    fresh.innerHTML = await response.text();
  } catch {
    return; // The next check tries again.
  }
  if (asked !== round || summary(fresh) === summary(part)) return;
  const focused = controls(part).find((each) => each === document.activeElement);
  const wanted = focused && purpose(focused);
  for (const child of fresh.children) child.classList.add("just-arrived");
  part.replaceChildren(...fresh.children);
  controls(part)
    .find((each) => purpose(each) === wanted)
    ?.focus({ preventScroll: true });
}

/** @param {HTMLElement} part */
const controls = (part) => [
  .../** @type {NodeListOf<HTMLElement>} */ (part.querySelectorAll("a, button")),
];

/** @param {HTMLElement} control */
const purpose = (control) =>
  control.getAttribute("href") ?? `${control.closest("form")?.action} ${control.textContent}`;

/** What a part says and does. Its HTML differs every time, by the forms' tokens. @param {HTMLElement} part */
const summary = (part) =>
  [part.textContent, ...controls(part).map(purpose)].join().replace(/\s/g, "");

for (const type of ["connected", "friends", "invitation", "invitation_ended"]) {
  onNews(type, refreshSoon);
}
document.addEventListener("visibilitychange", refreshSoon);
setInterval(refreshSoon, CHECK_EVERY);
