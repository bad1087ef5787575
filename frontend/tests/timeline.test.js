import assert from "node:assert/strict";
import { test } from "node:test";
import { withPendingMove } from "../static/js/table/board/frame.js";
import { timeline } from "../static/js/table/board/timeline.js";
import { DOWN, MINE, bid, call, deal, play, result, take } from "./events.js";

const frameAfter = (...events) => timeline(events, [0]).at(-1).frame;
const moves = (frame) => frame.bids.map((each) => each?.move ?? null);

test("a call clears the passes, and the lead clears the call", () => {
  const events = [deal(), bid(0, "pass", 1), call(1, "call H", 0), play(0, "AS", 1)];
  const [, passed, called, led] = timeline(events, [0]).map(({ frame }) => moves(frame));
  assert.deepEqual(passed, ["pass", null, null, null]);
  assert.deepEqual(called, [null, "call H", null, null]);
  assert.deepEqual(led, []);
});

test("turning the card down clears the first round's passes", () => {
  const turnDown = { kind: "turn-down", seat: 3, turn: 0, phase: "round_two", kitty: "down" };
  const frame = frameAfter(deal(), bid(3, "pass", null), turnDown);
  assert.deepEqual([frame.kitty, frame.phase, frame.bids], ["down", "round_two", []]);
});

test("a bid remembers the round that it was made in", () => {
  const frame = frameAfter(deal(), call(1, "call H alone", 0, { phase: "play" }));
  assert.deepEqual([frame.bids[1].phase, frame.phase], ["round_one", "play"]);
});

test("a played card leaves its hand, whether that is face up or face down", () => {
  const frame = frameAfter(deal(), play(0, "KH", 1), play(1, "AH", 2));
  assert.deepEqual(frame.hands.slice(0, 2), [["AS", "9S", "JD", "9D"], DOWN.slice(1)]);
  assert.deepEqual(frame.trick, [
    { seat: 0, card: "KH" },
    { seat: 1, card: "AH" },
  ]);
});

test("with two loners a trick of two cards is taken, and then swept", () => {
  const defend = bid(1, "defend", 0, { loners: [0, 1], sitting_out: [2, 3], phase: "play" });
  const events = [deal(), defend, play(0, "KH", 1), play(1, "AH", null), take(1)];
  const [taken, swept] = timeline(events, [0])
    .slice(-2)
    .map(({ frame }) => frame);
  assert.deepEqual([taken.trick.length, taken.taker, taken.turn], [2, 1, null]);
  assert.deepEqual([swept.trick, swept.taker, swept.turn], [[], null, 1]);
  assert.deepEqual(swept.tricks, [{ plays: taken.trick, winner: 1 }]);
  assert.deepEqual(swept.sittingOut, [2, 3]);
});

test("a farmer holds the cards that the server gives, in its order", () => {
  const held = ["9C", "AS", "TD", "KH", "JD"];
  const frame = frameAfter(deal(), bid(0, "swap 9D 9S TS", 0, { hands: [held, DOWN, DOWN, DOWN] }));
  assert.deepEqual([frame.hands[0], frame.farmer], [held, 0]);
});

test("the cards that a scored hand reveals stay face down for the other seats", () => {
  const frame = frameAfter(deal({ hands: [MINE, ["AH", "QH", "TH", "AC", "KC"], DOWN, DOWN] }));
  assert.deepEqual(frame.hands.slice(0, 2), [MINE, DOWN]);
});

test("bowers add up as they are seen, and a new deal forgets them", () => {
  const events = [
    deal(),
    call(0, "call H", 1, { bowers: { JD: "left" } }),
    { ...play(1, "JH", 2), bowers: { JH: "right" } },
  ];
  assert.deepEqual(frameAfter(...events).bowers, { JD: "left", JH: "right" });
  assert.deepEqual(frameAfter(...events, result(), deal()), frameAfter(deal()));
});

test("the score changes only at the result", () => {
  const steps = timeline([deal(), take(0, null), result()], [0]);
  assert.deepEqual(
    steps.map(({ frame }) => frame.score[0]),
    [2, 2, 2, 3],
  );
});

test("a move on its way is drawn at once, and changes no earlier frame", () => {
  const frame = frameAfter(deal());
  const copy = structuredClone(frame);
  assert.deepEqual(withPendingMove(frame, 0, "discard 9S").hands[0], ["AS", "KH", "JD", "9D"]);
  assert.deepEqual(withPendingMove(frame, 0, "play AS").trick, [{ seat: 0, card: "AS" }]);
  const called = withPendingMove(frame, 0, "call H");
  assert.deepEqual([moves(called)[0], called.turn, called.trump], ["call H", null, null]);
  assert.deepEqual(frame, copy);
});
