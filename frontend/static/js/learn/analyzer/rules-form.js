// Reads and fills the house rules' form, which the server draws.
import "../../lobby/presets.js";

const fieldset = /** @type {HTMLFieldSetElement} */ (document.getElementById("rules"));
const fields = /** @type {HTMLInputElement[]} */ ([
  ...fieldset.querySelectorAll("#house-rules [name]"),
]);
/** @type {Record<string, number | boolean | null>} */
const usual = JSON.parse(document.getElementById("presets")?.textContent ?? "{}").Standard;
/** The one rule that is a checkbox here, and a word in a link. */
const LONER_LEFT = "loner_left";

/** @param {Record<string, unknown>} rules Those that differ from the standard game. */
export function fillRules(rules) {
  /** @type {Record<string, unknown>} */
  const values = { ...usual, ...rules, lone_lead: rules.lone_lead === LONER_LEFT };
  for (const field of fields) {
    if (field.type === "checkbox") field.checked = values[field.name] === true;
    else field.value = String(values[field.name] ?? "");
  }
  fieldset.dispatchEvent(new Event("change"));
}

/** As a link has them: JSON, or nothing for the standard game. */
export function chosenRules() {
  const chosen = fields
    .filter(({ type, value }) => type === "checkbox" || value)
    .map(({ name, type, checked, value }) => [name, type === "checkbox" ? checked : Number(value)])
    .filter(([name, value]) => value !== usual[String(name)])
    .map(([name, value]) => [name, name === "lone_lead" ? LONER_LEFT : value]);
  return chosen.length ? JSON.stringify(Object.fromEntries(chosen)) : "";
}
