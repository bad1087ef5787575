// A ready-made set fills in the house rules, and shows as chosen for as long as they match it.

const fieldset = /** @type {HTMLFieldSetElement} */ (document.getElementById("rules"));
/** @type {Record<string, Record<string, string | number | boolean | null>>} */
const presets = JSON.parse(document.getElementById("presets")?.textContent ?? "{}");
const options = /** @type {HTMLInputElement[]} */ ([
  ...fieldset.querySelectorAll("#house-rules [name]"),
]);
const buttons = /** @type {HTMLInputElement[]} */ ([...fieldset.querySelectorAll("[name=preset]")]);

/** @param {string} preset */
const matches = (preset) =>
  options.every(({ name, type, checked, value }) =>
    type === "checkbox"
      ? checked === presets[preset][name]
      : value === String(presets[preset][name] ?? ""),
  );

function markPreset() {
  const chosen = fieldset.disabled ? "Standard" : Object.keys(presets).find(matches);
  for (const button of buttons) button.checked = button.value === chosen;
  for (const words of fieldset.querySelectorAll("[data-preset]"))
    words.toggleAttribute("hidden", words.getAttribute("data-preset") !== chosen);
}

/**
 * A disabled fieldset sends nothing, which means the standard rules. The choices stay in it.
 * @param {boolean} standardOnly
 */
export function holdToStandard(standardOnly) {
  fieldset.disabled = standardOnly;
  markPreset();
}

fieldset.addEventListener("change", ({ target }) => {
  const preset = presets[buttons.find((button) => button === target)?.value ?? ""];
  for (const option of preset ? options : []) {
    if (option.type === "checkbox") option.checked = preset[option.name] === true;
    else option.value = String(preset[option.name] ?? "");
  }
  markPreset();
});
markPreset();
