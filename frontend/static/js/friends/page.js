// The Friends page: passing on the friend link.
import { copyFrom } from "../clipboard.js";
import "./parts.js";

const box = document.querySelector("#friend-link");
const send = document.getElementById("send-link");
const note = document.getElementById("link-copied");

if (box instanceof HTMLInputElement && send && note) {
  document.getElementById("copy-link")?.addEventListener("click", async () => {
    note.textContent = (await copyFrom(box)) ? "Link copied." : "Copy it from the box.";
  });
  send.hidden = !("share" in navigator);
  // Closing the share sheet rejects, and is no error.
  send.onclick = () =>
    navigator.share({ title: "Be my friend at Euchre Hall", url: box.value }).catch(() => {});
}
