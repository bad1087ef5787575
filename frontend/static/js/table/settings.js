const KEY = "euchre.settings";

/** Each speed's multiplier for pauses and flights. */
export const SPEEDS = { slow: 1.6, normal: 1, fast: 0.5, instant: 0 };

/** The settings that are not simply on or off, and what each may be. */
export const OPTIONS = {
  speed: Object.keys(SPEEDS),
  felt: ["green", "blue", "red", "slate"],
  back: ["red", "blue", "green", "black"],
};

const DEFAULTS = {
  speed: /** @type {keyof typeof SPEEDS} */ ("normal"),
  sound: true,
  fourColour: false,
  largeCards: false,
  confirm: false,
  lastCard: true,
  restAreMine: true,
  felt: "green",
  back: "red",
};

/** @typedef {typeof DEFAULTS} Settings */

/** @returns {Settings} */
function load() {
  try {
    const saved = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    const kept = Object.entries(DEFAULTS).map(([name, usual]) => {
      /** @type {unknown[]} */
      const allowed = OPTIONS[/** @type {keyof typeof OPTIONS} */ (name)] ?? [true, false];
      return [name, allowed.includes(saved[name]) ? saved[name] : usual];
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
  document.documentElement.dataset.felt = settings.felt;
  document.documentElement.dataset.back = settings.back;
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
