// Shows a review's progress, and then the review.
import { call, reason } from "./api.js";

const bar = /** @type {HTMLProgressElement} */ (document.getElementById("progress"));
const trouble = /** @type {HTMLElement} */ (document.getElementById("trouble"));

async function poll() {
  try {
    const review = await call("GET", `matches/${bar.dataset.match}/review/`);
    if (review.decisions) return location.reload();
    bar.value = review.progress;
    trouble.textContent = "";
  } catch (fault) {
    trouble.textContent = reason(fault);
  }
  setTimeout(poll, trouble.textContent ? 3000 : 500);
}
poll();
