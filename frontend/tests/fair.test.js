import assert from "node:assert/strict";
import { test } from "node:test";
import { check } from "../static/js/fair/check.js";

function hand(dealer, pack) {
  const cards = pack.split(" ");
  const hands = [0, 5, 10, 15].map((first) => cards.slice(first, first + 5));
  return { dealer, hands, upcard: cards[20], kitty: cards.slice(21) };
}

// These deals come from euchre/shuffle.py.
const shuffle = {
  commitment: "2bb80d537b1da3e38bd30361aa855686bde0eacd7162fef6a25fe97bf527a25b",
  secret: "secret",
  entropy: ["ours", "", "theirs", ""],
};
const standard = () => ({
  rules: {},
  shuffle,
  hands: [
    hand(1, "9S JD KS JH QH JC JS QS 9C AH QD TS KD TH 9H QC KH AD 9D AS KC TD AC TC"),
    hand(2, "AD 9D JS KC JH KD KS 9H TS KH AH JD QC QH AC TH QS 9C TD QD AS 9S JC TC"),
  ],
});
const withBenny = {
  rules: { deck: 28, benny: true },
  shuffle,
  hands: [
    hand(
      1,
      "9S JD KS JH QH JC JS QS 9C AH QD TS KD TH 9H QC 8S 8C 8D KH BB 8H AD 9D AS KC TD AC TC",
    ),
  ],
};
const SEEN = { commitment: shuffle.commitment, value: "ours" };

/** Whether the seal, this browser's share and the cards passed. */
const passed = (record, seen) => check(record, seen).map((finding) => finding.passed);

test("honest deals pass, whatever the deck", () => {
  assert.deepEqual(passed(standard(), SEEN), [true, true, true]);
  assert.deepEqual(passed(withBenny, SEEN), [true, true, true]);
});

test("two cards exchanged are found, and their hand is named", () => {
  const record = standard();
  const { hands, kitty } = record.hands[1];
  [hands[0][0], kitty[0]] = [kitty[0], hands[0][0]];
  assert.deepEqual(passed(record, SEEN), [true, true, false]);
  assert.match(check(record, SEEN)[2].words, /hand 2 /);
});

test("the wrong dealer is found", () => {
  const record = standard();
  record.hands[0].dealer = record.hands[1].dealer;
  assert.deepEqual(passed(record, SEEN), [true, true, false]);
});

test("the seal that this browser saw counts, not the one in the record", () => {
  assert.deepEqual(passed(standard(), { ...SEEN, commitment: "another" }), [false, true, true]);
});

test("a share that never arrived, or a record with no secret, proves nothing", () => {
  assert.deepEqual(passed(standard(), { ...SEEN, value: "lost" }), [true, null, true]);
  assert.deepEqual(passed({ ...standard(), shuffle: undefined }, SEEN), [null]);
});
