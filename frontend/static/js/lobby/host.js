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

// A preset fills in the options, and shows as chosen for as long as they match it.
/** @type {Record<string, Record<string, string | number | boolean | null>>} */
const presets = JSON.parse(document.getElementById("presets")?.textContent ?? "{}");
const options = /** @type {HTMLInputElement[]} */ ([
  ...form.querySelectorAll("#house-rules [name]"),
]);
const buttons = /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll("[name=preset]")]);

function markPreset() {
  for (const button of buttons) {
    const preset = presets[button.value];
    button.checked = options.every(({ name, type, checked, value }) =>
      type === "checkbox" ? checked === preset[name] : value === String(preset[name] ?? ""),
    );
  }
}

form.addEventListener("change", ({ target }) => {
  const preset = presets[buttons.find((button) => button === target)?.value ?? ""];
  for (const option of preset ? options : []) {
    if (option.type === "checkbox") option.checked = preset[option.name] === true;
    else option.value = String(preset[option.name] ?? "");
  }
  markPreset();
});
markPreset();
