// The page of new personal links: copying, sharing and printing them.
import { copyFrom } from "../../clipboard.js";

for (const card of document.querySelectorAll(".link-cards > li")) {
  const box = /** @type {HTMLInputElement} */ (card.querySelector("input"));
  const note = /** @type {HTMLElement} */ (card.querySelector("[role=status]"));
  const share = /** @type {HTMLElement} */ (card.querySelector("[data-share]"));
  card.querySelector("[data-copy]")?.addEventListener("click", async () => {
    note.textContent = (await copyFrom(box)) ? "Link copied." : "Copy it from the box.";
  });
  share.hidden = !("share" in navigator);
  // Closing the share sheet rejects, and is no error.
  share.onclick = () =>
    navigator.share({ text: share.dataset.share, url: box.value }).then(
      () => (note.textContent = "Link shared."),
      () => {},
    );
}

document.getElementById("print")?.addEventListener("click", () => print());
