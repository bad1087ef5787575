// Copies the link for another device, and takes it off the screen once it has run out.
import { copyFrom } from "../clipboard.js";

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

byId("copy").addEventListener("click", async () => {
  const copied = await copyFrom(/** @type {HTMLInputElement} */ (byId("address")));
  byId("copied").textContent = copied ? "Copied." : "The link is selected. Copy it from there.";
});

// By the clock, since a sleeping phone's timers stand still.
const endsAt = Date.now() + Number(byId("move-link").dataset.seconds) * 1000;
const timer = setInterval(() => {
  if (Date.now() < endsAt) return;
  clearInterval(timer);
  byId("move-link").remove();
  byId("ran-out").hidden = false;
}, 1000);
