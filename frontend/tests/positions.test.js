import assert from "node:assert/strict";
import { test } from "node:test";
import { indexAfter, momentOf, positionsOf } from "../static/js/replay/positions.js";
import { call, deal, play, result, take } from "./events.js";

const trick = [play(0, "AS", 1), play(1, "TS", 2), play(2, "QS", 3), play(3, "KS", null), take(0)];
const events = [deal(), call(0, "call H", 0, { phase: "play" }), ...trick, ...trick, result()];
const hand = { events, seats: [] };
const positions = positionsOf([hand, hand], [0]);

test("every position of a replay has an address that leads back to it", () => {
  positions.forEach(({ moves }, index) =>
    assert.equal(indexAfter(positions, moves, momentOf(positions, index)), index),
  );
});

test("an address with only a move leads to where the next player had to choose", () => {
  const afterTrick = positions[indexAfter(positions, 5)];
  assert.deepEqual([afterTrick.frame.trick, afterTrick.frame.turn], [[], 0]);
  const afterHand = positions[indexAfter(positions, 9)];
  assert.deepEqual([afterHand.hand, afterHand.kind], [1, "deal"]);
  assert.equal(indexAfter(positions, 5, "nonsense"), indexAfter(positions, 5));
});
