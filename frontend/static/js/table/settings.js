const KEY = "euchre.settings";

/** Each speed's multiplier for pauses and flights. */
export const SPEEDS = { slow: 1.6, normal: 1, fast: 0.5, instant: 0 };

const DEFAULTS = {
  speed: /** @type {keyof typeof SPEEDS} */ ("normal"),
  sound: true,
  fourColour: false,
  largeCards: false,
  confirm: false,
};

/** @typedef {typeof DEFAULTS} Settings */

/** @returns {Settings} */
function load() {
  try {
    const saved = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    const kept = Object.entries(DEFAULTS).map(([name, usual]) => {
      const valid =
        name === "speed" ? Object.hasOwn(SPEEDS, saved.speed) : typeof saved[name] === "boolean";
      return [name, valid ? saved[name] : usual];
    });
    return Object.fromEntries(kept);
  } catch {
    return { ...DEFAULTS };
  }
}

export const settings = load();

function applyToPage() {
  document.documentElement.toggleAttribute("data-four-colour", settings.fourColour);
  document.documentElement.toggleAttribute("data-large-cards", settings.largeCards);
}
applyToPage();

/** @param {Partial<Settings>} change */
export function changeSettings(change) {
  Object.assign(settings, change);
  applyToPage();
  try {
    localStorage.setItem(KEY, JSON.stringify(settings));
  } catch {
    // Storage is blocked or full, so the choice lasts for this visit only.
  }
}

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** How long a card takes to cross the felt, in milliseconds. */
export const flightTime = () => (reducedMotion.matches ? 0 : 360 * SPEEDS[settings.speed]);
