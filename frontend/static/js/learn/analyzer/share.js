// Passes on the link to the position: by the phone's own sheet, or else by the clipboard.
import { copyFrom } from "../../clipboard.js";

const shared = /** @type {HTMLElement} */ (document.getElementById("shared"));
const box = /** @type {HTMLInputElement} */ (shared.querySelector("input"));
const status = /** @type {HTMLElement} */ (shared.querySelector("[role=status]"));

export async function share() {
  shared.hidden = false;
  box.value = location.href;
  try {
    return await navigator.share({ title: document.title, url: location.href });
  } catch (error) {
    // The sheet was closed, or a second tap found it open.
    if (error instanceof DOMException && error.name !== "NotAllowedError") return;
  }
  const copied = await copyFrom(box);
  status.textContent = copied ? "Link copied." : "The link is selected. Copy it from there.";
}

/** The link on show is another position's. */
export function forgetShare() {
  shared.hidden = true;
  status.textContent = "";
}
