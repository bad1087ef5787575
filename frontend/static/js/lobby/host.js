// The clock follows the choice of private, public or rated, until the host picks one.
import { holdToStandard } from "./presets.js";

const form = /** @type {HTMLFormElement} */ (document.getElementById("host"));
/** @type {Record<string, string>} */
const usual = JSON.parse(document.getElementById("usual-clocks")?.textContent ?? "{}");
const clock = /** @type {RadioNodeList} */ (form.elements.namedItem("clock"));
const noClock = /** @type {HTMLInputElement} */ (form.querySelector("[name=clock][value=none]"));
const visibility = /** @type {RadioNodeList} */ (form.elements.namedItem("visibility"));
// Only a player with an account is offered it.
const rated = /** @type {HTMLInputElement | null} */ (form.elements.namedItem("rated"));
const hints = /** @type {RadioNodeList} */ (form.elements.namedItem("hints"));
const hintsOn = /** @type {HTMLInputElement} */ (form.querySelector("[name=hints][value=on]"));
let chosen = clock.value === usual[visibility.value] ? null : clock.value;

function follow() {
  const isRated = rated?.checked ?? false;
  clock.value = chosen ?? usual[visibility.value];
  if (isRated && noClock.checked) clock.value = usual.rated;
  noClock.disabled = isRated;
  if (isRated) hints.value = "off";
  hintsOn.disabled = isRated;
  holdToStandard(isRated);
}

form.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement && target.name === "clock") chosen = target.value;
  follow();
});
// After Back, a browser restores the form's choices later than this script runs.
addEventListener("pageshow", () => {
  if (clock.value !== usual[rated?.checked ? "rated" : visibility.value]) chosen = clock.value;
  follow();
});
