/**
 * How far a match goes: to a score, or for a number of hands.
 * @typedef {object} Goal
 * @property {number} target
 * @property {boolean} winByTwo
 * @property {number} hand The one being played, from 1.
 * @property {number | null} lastHand Null unless the match is a number of hands.
 */

/** @param {Goal} goal */
export function goalWords({ target, winByTwo, hand, lastHand }) {
  if (lastHand) return `Hand ${hand} of ${lastHand}`;
  return winByTwo ? `To ${target}, win by 2` : `Game to ${target}`;
}

/** Cards that add up to the target: 10 is a six and a four, and 15 is three fives. @param {number} target */
export function scoreCards(target) {
  const most = target > 12 ? 5 : 6;
  return Array.from({ length: Math.ceil(target / most) }, (_, card) =>
    Math.min(most, target - card * most),
  );
}
