// A table's options in words, for the lobby and the table alike.

/** @typedef {{house_rules: string[], turn_seconds: number | null, rated: boolean, visibility?: string}} Options */

/** @param {Options} options */
export const clockWords = ({ turn_seconds: seconds }) =>
  seconds ? `${seconds} s a turn` : "No clock";

/** @param {Options} options */
export const rulesWords = ({ house_rules: rules }) => rules.join(" · ") || "Standard rules";

/** @param {Options} options */
export const tableSummary = (options) =>
  [
    options.visibility === "public" ? "Public" : "Private",
    options.rated && "Rated",
    clockWords(options),
    rulesWords(options),
  ]
    .filter(Boolean)
    .join(" · ");
