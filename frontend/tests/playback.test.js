import assert from "node:assert/strict";
import { test } from "node:test";
import { Playback } from "../static/js/table/game/playback.js";
import { fakeClock } from "./clock.js";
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
function start(t, viewer = {}) {
  const wait = fakeClock(t);
  const shown = [];
  const playback = new Playback({
    present: ({ kind, number }, animated) =>
      shown.push(animated ? `${kind} ${number}` : `(${kind} ${number})`),
    changed: () => {},
    speed: () => viewer.speed ?? 1,
    covered: () => viewer.covered ?? false,
    solo: () => viewer.solo ?? false,
    watchedHand: () => viewer.watched,
  });
  return { playback, shown, wait, playOut: () => wait(60_000) };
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
  const { playback, shown, playOut } = start(t, { covered: true });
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

/** Goes as far as the first hand's result, with the second hand dealt. */
function atResult(t, viewer, ending = result()) {
  const table = start(t, viewer);
  table.playback.update(at(1, BIDDING));
  table.playback.update(at(2, [deal()], [...BIDDING, ending]), { hurry: true });
  return table;
}

for (const [name, viewer, ending, stays] of [
  ["an ordinary result", { solo: true }, result(), 4000],
  ["a euchre", {}, result({ result: "euchred" }), 5500],
  ["a result at Instant speed", { speed: 0 }, result(), 3000],
]) {
  test(`${name} moves on by itself after ${stays} ms`, (t) => {
    const { shown, wait } = atResult(t, viewer, ending);
    wait(stays - 50);
    assert.equal(shown.at(-1), "result 1");
    wait(50);
    assert.equal(shown.at(-1), "deal 2");
  });
}

test("a result that is held stays while the next hand is bid", (t) => {
  const { playback, shown, playOut } = atResult(t);
  playback.hold();
  playback.update(at(2, BIDDING, SCORED));
  playOut();
  assert.equal(shown.at(-1), "result 1");
  playback.next();
  playOut();
  assert.deepEqual(shown.slice(-3), ["deal 2", "bid 2", "bid 2"]);
});

test("a result waits behind a locked screen, and then has its whole time", (t) => {
  const viewer = {};
  const { playback, shown, wait, playOut } = atResult(t, viewer);
  viewer.covered = true;
  playback.catchUp();
  playback.update(at(2, BIDDING, SCORED), { skip: true });
  playOut();
  viewer.covered = false;
  playback.resume();
  wait(3950);
  assert.equal(shown.at(-1), "result 1");
  wait(50);
  assert.equal(shown.at(-1), "deal 2");
});

test("a hand that ended behind a locked screen shows its result", (t) => {
  const { playback, shown } = start(t, { covered: true, watched: 1 });
  playback.update(at(1, [deal()]));
  playback.update(at(2, BIDDING, SCORED), { skip: true });
  assert.deepEqual([shown, playback.missed], [["(deal 1)", "(result 1)"], 1]);
});

for (const [watched, expected, missed] of [
  [2, "(result 2)", 1],
  [1, "(result 2)", 2],
  [3, "(bid 3)", 0],
]) {
  test(`a reload in hand 3, with hand ${watched} last seen, shows ${expected}`, (t) => {
    const { playback, shown, playOut } = start(t, { watched, solo: true });
    playback.update(at(3, BIDDING, SCORED));
    playOut();
    assert.deepEqual([shown, playback.missed], [[expected], missed]);
  });
}

test("a running clock cuts a held result short, and hands it back to be told", (t) => {
  const { playback, shown } = atResult(t);
  playback.hold();
  assert.equal(playback.skip().frame.outcome.result, "made");
  assert.deepEqual([shown.at(-1), playback.ready], ["(deal 2)", true]);
});

test("nobody is asked to bid until the deal has landed", (t) => {
  const { playback, wait } = start(t);
  playback.update(at(1, [deal()]), { fresh: true });
  wait(1000);
  assert.deepEqual([playback.caughtUp, playback.ready], [true, false]);
  wait(500);
  assert.equal(playback.ready, true);
});
