// Puts fresh HTML into the page's parts, and leaves alone what is typed, chosen, open or focused.
import { showLocalTimes } from "../../local-times.js";
import { Idiomorph } from "../../vendor/idiomorph.js";

/** @typedef {Record<string, {html: string, digest: string}>} Parts */

const slots = [
  .../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-part]")),
];

/** What the page has, so that the server need not send it again. */
export const digests = () => slots.map(({ dataset }) => `${dataset.part}:${dataset.digest}`).join();

/** @param {string} attribute @param {Element} element */
function isTheViewers(attribute, element) {
  if (attribute === "open") return element instanceof HTMLDetailsElement;
  return ["value", "selected", "checked"].includes(attribute) && element.matches("input, option");
}

/** @param {Parts} parts */
export function show(parts) {
  for (const slot of slots) {
    const part = parts[slot.dataset.part ?? ""];
    if (!part) continue;
    const fresh = document.createElement("div");
    fresh.innerHTML = part.html;
    showLocalTimes(fresh);
    const hadFocus = slot.contains(document.activeElement);
    Idiomorph.morph(slot, [...fresh.childNodes], {
      morphStyle: "innerHTML",
      callbacks: { beforeAttributeUpdated: (name, element) => !isTheViewers(name, element) },
    });
    slot.dataset.digest = part.digest;
    // The focused button is gone, as Start is once it has worked. Tab goes on from where it was.
    if (hadFocus && document.activeElement === document.body) {
      slot.tabIndex = -1;
      slot.focus({ preventScroll: true });
    }
  }
}
