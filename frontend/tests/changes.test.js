import assert from "node:assert/strict";
import { test } from "node:test";
import { applyChanges } from "../static/js/table/changes.js";

const FACE_DOWN = [null, null, null, null, null];
const deal = (seat) => ({
  kind: "deal",
  seat,
  turn: (seat + 1) % 4,
  hands: [FACE_DOWN, FACE_DOWN, FACE_DOWN, FACE_DOWN],
});
const play = (seat, card, turn) => ({ kind: "play", seat, turn, move: `play ${card}` });
const RESULT = { kind: "result", seat: 3, turn: null };

const first = () =>
  applyChanges(null, {
    type: "changes",
    seat: 0,
    seq: 0,
    table: { code: "ABCDEF", version: 1, time_left: 30 },
    view: { trump: "H", legal: ["play 9C"] },
    forget_events: true,
    events: [deal(3)],
  });

test("a field that is left out stays, and one that is null is emptied", () => {
  const state = applyChanges(first(), { seq: 1, table: { time_left: null }, view: { legal: [] } });
  assert.deepEqual([state.type, state.seat, state.seq], ["state", 0, 1]);
  assert.deepEqual(state.table, { code: "ABCDEF", version: 1, time_left: null });
  assert.deepEqual([state.view.trump, state.view.legal], ["H", []]);
});

test("the earlier state is left as it was", () => {
  const before = first();
  applyChanges(before, { table: { version: 2 }, view: { trump: "S" }, events: [play(0, "9C", 1)] });
  assert.deepEqual(before, first());
});

test("the moves, the tricks and the turn follow from the events", () => {
  const take = { kind: "take", seat: 1, turn: 1 };
  const events = [play(0, "9C", 1), play(1, "AC", null), take, play(1, "KD", 0)];
  const { view } = applyChanges(first(), { events });
  assert.equal(view.turn, 0);
  assert.deepEqual(view.counts, [4, 3, 5, 5]);
  assert.deepEqual(view.moves.at(-1), { seat: 1, move: "play KD" });
  assert.deepEqual(view.trick, [{ seat: 1, card: "KD" }]);
  assert.deepEqual([view.tricks.length, view.tricks[0].winner, view.tricks_won], [1, 1, [0, 1]]);
});

test("a new deal makes the hand that ended the previous one", () => {
  const state = applyChanges(first(), { events: [RESULT, deal(0)] });
  assert.deepEqual(state.previous_events, [deal(3), RESULT]);
  assert.deepEqual(state.events, [deal(0)]);
});

test("a match's last hand keeps its events, but leaves nothing in the view", () => {
  const { events, view } = applyChanges(first(), { events: [play(0, "9C", null), RESULT] });
  assert.equal(events.length, 3);
  assert.deepEqual([view.moves, view.counts, view.turn], [[], [0, 0, 0, 0], null]);
});

test("a rematch or another seat starts the events afresh", () => {
  const state = applyChanges(first(), { forget_events: true, events: [deal(2)] });
  assert.deepEqual([state.previous_events, state.events], [[], [deal(2)]]);
});

test("a view that is taken away stays away, and takes its events with it", () => {
  const state = applyChanges(applyChanges(first(), { view: null }), { table: { version: 3 } });
  assert.deepEqual([state.view, state.events, state.previous_events], [null, [], []]);
});
