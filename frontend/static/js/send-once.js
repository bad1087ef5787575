// A button that is tapped twice sends its form once. Signing in changes the CSRF token, so the
// second would be refused although the first had worked.

/** After this, another tap is someone trying again on a poor line. */
const SAME_TAP_MS = 2000;

/** @type {{button: HTMLElement | null, at: number} | null} */
let last = null;

addEventListener("submit", (event) => {
  const { submitter: button, timeStamp: at } = event;
  if (event.defaultPrevented || !button) return;
  if (last?.button === button && at - last.at < SAME_TAP_MS) event.preventDefault();
  else last = { button, at };
});
// Back may bring this page out of the cache as it was left.
addEventListener("pagehide", () => (last = null));
