// A puzzle is a plain form. This only keeps the second of two taps, meant for the page before, from
// answering a puzzle that nobody has read, or skipping an answer.

import { guardTaps } from "../../table/tap-guard.js";

const puzzle = document.querySelector(".puzzle");
if (puzzle instanceof HTMLElement) {
  const guard = guardTaps(puzzle, "button, a");
  // The tap that opened this page.
  guard.admit();
  guard.appeared();
}
