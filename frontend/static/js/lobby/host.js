// The clock follows the choice of private or public, until the host picks one.
const form = /** @type {HTMLFormElement} */ (document.getElementById("host"));
/** @type {Record<string, string>} */
const usual = JSON.parse(document.getElementById("usual-clocks")?.textContent ?? "{}");
const clock = /** @type {RadioNodeList} */ (form.elements.namedItem("clock"));
const visibility = /** @type {RadioNodeList} */ (form.elements.namedItem("visibility"));
let chosen = clock.value !== usual[visibility.value];

form.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement)) return;
  if (target.name === "clock") chosen = true;
  if (target.name === "visibility" && !chosen) clock.value = usual[target.value];
});
