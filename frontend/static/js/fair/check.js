// Works a match's deals out again from its secret. It repeats euchre/shuffle.py on purpose,
// since a check that asked the server would prove nothing.
/** @import {HandRecord} from "../wire.js" */
import { bytesToHex, sha256 } from "../vendor/noble-hashes.js";

/**
 * @typedef {object} MatchRecord
 * @property {string} id
 * @property {{deck?: number, benny?: boolean}} rules
 * @property {HandRecord[]} hands
 * @property {{commitment: string, secret: string, entropy: string[]}} [shuffle]
 *
 * @typedef {{passed: boolean | null, words: string}} Finding `passed` is null if it can't be told.
 */

// The browser's own SHA-256 is missing on plain HTTP, as at a table on a home network.
/** @param {string} text */
const hash = (text) => bytesToHex(sha256(new TextEncoder().encode(text)));

/** @param {MatchRecord["rules"]} rules */
function deck({ deck = 24, benny = false }) {
  const ranks = [..."789TJQKA"].slice(-deck / 4);
  return [
    ...[..."CDHS"].flatMap((suit) => ranks.map((rank) => rank + suit)),
    ...(benny ? ["BB"] : []),
  ];
}

/** The numbers, from 1, of the hands that the shuffle would not have dealt.
 * @param {MatchRecord} record @param {string} secret @param {string[]} entropy */
function wrongHands({ rules, hands }, secret, entropy) {
  const key = hash([secret, ...entropy.map(hash)].join(":"));
  const firstDealer = parseInt(hash(`${key}:dealer`)[0], 16);
  return hands.flatMap((hand, number) => {
    const pack = deck(rules)
      .map((card) => `${hash(`${key}:${number}:${card}`)}${card}`)
      .sort()
      .map((keyed) => keyed.slice(-2));
    const dealt = [...hand.hands.flat(), hand.upcard, ...hand.kitty];
    return hand.dealer === (firstDealer + number) % 4 && pack.join() === dealt.join()
      ? []
      : [number + 1];
  });
}

/**
 * @param {MatchRecord} record
 * @param {{commitment: string, value: string} | undefined} seen This browser's note from before the match.
 * @returns {Finding[]}
 */
export function check(record, seen) {
  if (!record.shuffle)
    return [
      { passed: null, words: "This record carries no secret, so its deals can’t be checked." },
    ];
  const { secret, entropy, commitment } = record.shuffle;
  const wrong = wrongHands(record, secret, entropy);
  const sealed = hash(secret) === (seen?.commitment ?? commitment);
  const seal = seen ? "the seal that this browser saw before the match" : "the seal in the record";
  const shared = seen ? entropy.includes(seen.value) : null;
  return [
    { passed: sealed, words: `The secret ${sealed ? "fits" : "does not fit"} ${seal}.` },
    {
      // A share can be lost on a poor connection, and that proves nothing against the server.
      passed: shared || null,
      words: shared
        ? "This browser’s own random number went into the shuffle."
        : seen
          ? "This browser’s random number did not arrive before the start, so it had no part in the shuffle."
          : "This browser was not seated at the start, so it had no part in the shuffle.",
    },
    {
      passed: !wrong.length,
      words: wrong.length
        ? `The cards of hand ${wrong.join(", ")} are not the ones that the shuffle gives.`
        : `Every card of all ${record.hands.length} deals is where the shuffle puts it.`,
    },
  ];
}
