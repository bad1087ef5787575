// Passing on a club's link, or a night's. A night's page may renew the panel at any time.
import { copyFrom } from "../../clipboard.js";

document.documentElement.classList.toggle("can-share", "share" in navigator);

document.addEventListener("click", async ({ target }) => {
  const box = document.querySelector("#club-link");
  const note = document.getElementById("link-copied");
  if (!(target instanceof Element && box instanceof HTMLInputElement && note)) return;
  if (target.closest("#copy-link"))
    note.textContent = (await copyFrom(box)) ? "Link copied." : "Copy it from the box.";
  // Closing the share sheet rejects, and is no error.
  if (target.closest("#send-link")) navigator.share({ url: box.value }).catch(() => {});
});
