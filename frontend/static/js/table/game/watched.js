// Remembers which hand of a match this browser last showed, so that a reload can tell what it missed.

const KEY = "euchre.watched";
const COACHED_KEY = "euchre.coached";
const MATCHES_KEPT = 8;

/** @returns {Map<string | null, number>} */
function load() {
  try {
    return new Map(JSON.parse(localStorage.getItem(KEY) ?? "[]"));
  } catch {
    return new Map();
  }
}

/** @param {string | null} match */
export const watchedHand = (match) => load().get(match);

/** @param {string | null} match @param {number} hand */
export function noteWatched(match, hand) {
  const others = [...load()].filter(([each]) => each !== match);
  try {
    localStorage.setItem(KEY, JSON.stringify([...others, [match, hand]].slice(-MATCHES_KEPT)));
  } catch {
    // Storage is blocked or full, so a reload goes straight to the present.
  }
}

export function coachedPlace() {
  try {
    return localStorage.getItem(COACHED_KEY);
  } catch {
    return null;
  }
}

/** @param {string} place */
export function noteCoachedPlace(place) {
  try {
    localStorage.setItem(COACHED_KEY, place);
  } catch {
    // As above.
  }
}
