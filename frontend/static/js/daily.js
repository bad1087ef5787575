import { copyFrom } from "./clipboard.js";

const button = document.getElementById("copy");
button?.addEventListener("click", async () => {
  const box = /** @type {HTMLTextAreaElement} */ (document.getElementById("share"));
  button.textContent = (await copyFrom(box)) ? "Copied" : "Selected. Copy it from the box.";
});
