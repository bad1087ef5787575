// Turns the chance of each net result into the outcomes that players speak of.

/** @typedef {{label: string, tone: "won-big" | "won" | "none" | "lost" | "lost-big", percent: number}} Outcome */

/** Each row is a label, its color, the net results in it, and whether it is shown even at 0%.
 * @type {Record<string, [string, Outcome["tone"], number[], boolean][]>} */
const OUTCOMES = {
  us: [
    ["March", "won-big", [2, 4], true],
    ["Point", "won", [1], true],
    ["Euchred", "lost-big", [-2, -4], true],
  ],
  them: [
    ["Euchre them", "won-big", [2, 4], true],
    ["Their point", "lost", [-1], true],
    ["Their march", "lost-big", [-2, -4], true],
  ],
  // With trump still open, two points may be a march or a euchre.
  open: [
    ["You get 4", "won-big", [4], false],
    ["You get 2", "won-big", [2], true],
    ["You get 1", "won", [1], true],
    ["Thrown in", "none", [0], false],
    ["They get 1", "lost", [-1], true],
    ["They get 2", "lost-big", [-2], true],
    ["They get 4", "lost-big", [-4], false],
  ],
};

/**
 * Whole percentages that add up to 100.
 * @param {Record<string, number>} odds
 * @param {"us" | "them" | "open"} makers Who has named trump once this choice is made.
 * @returns {Outcome[]}
 */
export function outcomes(odds, makers) {
  const chance = (/** @type {number[]} */ results) =>
    results.reduce((sum, result) => sum + (odds[result] ?? 0), 0);
  // The coach's estimates leave a trace on results that can't happen.
  const whole = chance(OUTCOMES[makers].flatMap((row) => row[2]));
  const rows = OUTCOMES[makers].map(([label, tone, results, always]) => {
    const exact = (100 * chance(results)) / whole;
    return { label, tone, always, percent: Math.floor(exact), rest: exact % 1 };
  });
  const short = 100 - rows.reduce((sum, row) => sum + row.percent, 0);
  for (const row of [...rows].sort((a, b) => b.rest - a.rest).slice(0, short)) row.percent += 1;
  return rows
    .filter((row) => row.always || row.percent)
    .map(({ label, tone, percent }) => ({ label, tone, percent }));
}

/** To the hundredth, as they are shown, so that a difference of two is the one that is seen. @param {number} points */
export const hundredths = (points) => Math.round(100 * points);

/** Such as "+0.35" or "−1.20". @param {number} amount In hundredths. */
export const signed = (amount) =>
  `${amount > 0 ? "+" : amount < 0 ? "−" : ""}${(Math.abs(amount) / 100).toFixed(2)}`;
