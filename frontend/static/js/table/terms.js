// A table's terms in words, for the lobby and the table alike.

/** @typedef {{house_rules: string[], turn_seconds: number | null, rated: boolean, visibility?: string}} Terms */

/** @param {Terms} terms */
export const clockWords = ({ turn_seconds: seconds }) =>
  seconds ? `${seconds} s a turn` : "No clock";

/** @param {Terms} terms */
export const rulesWords = ({ house_rules: rules }) => rules.join(" · ") || "Standard rules";

/** @param {Terms} terms */
export const termsWords = (terms) =>
  [
    terms.visibility === "public" ? "Public" : "Private",
    terms.rated && "Rated",
    clockWords(terms),
    rulesWords(terms),
  ]
    .filter(Boolean)
    .join(" · ");
