import assert from "node:assert/strict";
import { test } from "node:test";
import { handMoment, matchMoment } from "../static/js/table/board/moments.js";
import { scoreCards } from "../static/js/table/board/goal.js";
import { seatingOf } from "./events.js";

const heard = (me, loners, result, points, maker = 0) =>
  handMoment({ maker, loners }, { result, points }, seatingOf(me)).sound;

test("each way that a hand ends has its own moment, for us or for them", () => {
  assert.equal(heard(0, [], "made", [1, 0]), "point-us");
  assert.equal(heard(1, [], "march", [2, 0]), "march-them");
  assert.equal(heard(1, [], "euchred", [0, 2]), "euchre-us");
  assert.equal(heard(2, [0], "march", [4, 0]), "loner-us");
  assert.equal(heard(0, [], "thrown_in", [0, 0], null), "passed");
});

test("a loner who is held to one point is good news for the defenders", () => {
  assert.equal(heard(1, [0], "made", [1, 0]), "stopped-us");
  assert.equal(heard(0, [0], "made", [1, 0]), "stopped-them");
});

test("a match is won, lost or tied, and a spectator never loses", () => {
  const kinds = (me) => [0, 1, null].map((winner) => matchMoment(winner, seatingOf(me)).kind);
  assert.deepEqual(kinds(0), ["won", "lost", "tied"]);
  assert.deepEqual(kinds(null), ["won", "won", "tied"]);
});

test("a game to ten is kept with a six and a four, and any other with cards that add up to it", () => {
  assert.deepEqual(scoreCards(10), [6, 4]);
  for (let target = 1; target <= 25; target++) {
    const cards = scoreCards(target);
    assert.equal(
      cards.reduce((sum, pips) => sum + pips),
      target,
    );
    assert.ok(cards.length <= 5 && cards.every((pips) => pips >= 1 && pips <= 6));
  }
});

test("a long name is shortened for a sentence, and keeps its number", () => {
  const long = "Margaret Wilhelmina Vandenberg";
  const seating = seatingOf(0, ["Ada", long, "Bo", long]);
  assert.deepEqual(
    [0, 2, 3].map((seat) => seating.shortWho(seat)),
    ["You", "Bo", "Margaret… (2)"],
  );
});

test("a name is cut within a word only to tell two people apart, or if it has one word", () => {
  const names = ["Grandma Josephine", "Grandma Wilhelmina", "Christopher Vanderbilt"];
  const seating = seatingOf(0, [...names, "Wolfeschlegelsteinhausen"]);
  assert.deepEqual(
    [0, 1, 2, 3].map((seat) => seating.shortName(seat)),
    ["Grandma Joseph…", "Grandma Wilhel…", "Christopher…", "Wolfeschlegels…"],
  );
});
