// Shows a review's progress, and then the review.
import { call, errorMessage } from "./api.js";

const bar = /** @type {HTMLProgressElement} */ (document.getElementById("progress"));
const errorLine = /** @type {HTMLElement} */ (document.getElementById("trouble"));

async function poll() {
  try {
    const review = await call("GET", `matches/${bar.dataset.match}/review/`);
    if (review.decisions) return location.reload();
    bar.value = review.progress;
    errorLine.textContent = "";
  } catch (error) {
    errorLine.textContent = errorMessage(error);
  }
  setTimeout(poll, errorLine.textContent ? 3000 : 500);
}
poll();
