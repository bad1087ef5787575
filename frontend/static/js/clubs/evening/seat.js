// Takes a player to their seat, once for each table, so that Back stays on the night's page.

/** An organizer who has touched the page this lately is working its controls. */
const BUSY_FOR = 15_000;

let touchedAt = -Infinity;
for (const type of ["pointerdown", "keydown", "wheel"])
  addEventListener(type, () => (touchedAt = performance.now()), { passive: true });

/** Starting a round is the end of the work, and not more of it. */
export function doneWithControls() {
  touchedAt = -Infinity;
}

/** @param {string} path */
export function goToTable(path) {
  sessionStorage.setItem(`went to ${path}`, "yes");
  location.assign(path);
}

export function goToSeatIfDue() {
  const link = document.querySelector("#seat");
  if (!(link instanceof HTMLAnchorElement) || !link.dataset.go || document.hidden) return;
  const path = link.pathname;
  // They may have reached the table by another way, such as a notification.
  if (document.referrer === link.href) sessionStorage.setItem(`went to ${path}`, "yes");
  if (sessionStorage.getItem(`went to ${path}`)) return;
  const busy = performance.now() < touchedAt + BUSY_FOR;
  if (link.dataset.go === "now" || !busy) goToTable(path);
}

document.addEventListener("click", ({ target }) => {
  if (target instanceof HTMLAnchorElement && target.id === "seat")
    sessionStorage.setItem(`went to ${target.pathname}`, "yes");
});
