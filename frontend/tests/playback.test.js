import assert from "node:assert/strict";
import { test } from "node:test";
import { Playback } from "../static/js/table/game/playback.js";
import { bid, deal, result } from "./events.js";

const BIDDING = [deal(), bid(0, "pass", 1), bid(1, "pass", 2)];
const SCORED = [...BIDDING, result()];
const at = (number, events, previousEvents = [], match = "m") => ({
  match,
  seat: 0,
  number,
  events,
  previousEvents,
});

/** A playback on a clock that the test moves. `shown` has each step, in brackets if skipped to. */
function start(t, holdsResult = false) {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const shown = [];
  const playback = new Playback({
    present: ({ kind, number }, animated) =>
      shown.push(animated ? `${kind} ${number}` : `(${kind} ${number})`),
    speed: () => 1,
    holdsResult: () => holdsResult,
  });
  const playOut = () => {
    for (let step = 0; step < 20; step += 1) t.mock.timers.tick(10_000);
  };
  return { playback, shown, playOut };
}

test("someone who arrives in mid-hand sees the present at once", (t) => {
  const { playback, shown } = start(t);
  playback.update(at(1, BIDDING));
  assert.deepEqual([shown, playback.caughtUp], [["(bid 1)"], true]);
});

test("moves that arrive together are shown one by one, and only once", (t) => {
  const { playback, shown, playOut } = start(t);
  playback.update(at(1, BIDDING), { fresh: true });
  playback.update(at(1, BIDDING));
  assert.deepEqual([shown, playback.caughtUp], [["deal 1"], false]);
  playOut();
  assert.deepEqual(shown, ["deal 1", "bid 1", "bid 1"]);
});

test("a hand's end is shown before the next deal, and is not spoiled as the last hand", (t) => {
  const { playback, shown, playOut } = start(t, true);
  playback.update(at(1, [deal()]));
  playback.update(at(2, [deal()], SCORED));
  playOut();
  assert.deepEqual(shown, ["(deal 1)", "bid 1", "bid 1", "result 1"]);
  assert.equal(playback.step.previousHand, null);
  playback.next();
  assert.deepEqual([shown.at(-1), playback.step.previousHand.outcome.result], ["deal 2", "made"]);
});

test("a viewer who missed a whole hand skips to the present", (t) => {
  const { playback, shown } = start(t);
  playback.update(at(1, [deal()]));
  playback.update(at(3, BIDDING, SCORED));
  assert.deepEqual(shown, ["(deal 1)", "(bid 3)"]);
});

test("a rematch waits for a slower player to see the end of the match", (t) => {
  const { playback, shown, playOut } = start(t);
  playback.update(at(9, BIDDING));
  playback.update(at(9, SCORED));
  playback.update(at(1, [deal()], [], "next"), { fresh: true });
  playOut();
  assert.deepEqual(shown, ["(bid 9)", "result 9", "deal 1"]);
});
