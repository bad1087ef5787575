import assert from "node:assert/strict";
import { test } from "node:test";
import { TapGuard } from "../static/js/table/tap-guard.js";
import { fakeClock } from "./clock.js";

function start(t) {
  const wait = fakeClock(t);
  const guard = new TapGuard(() => {});
  return { guard, wait, tapAfter: (ms) => (wait(ms), guard.admit()) };
}

for (const gap of [100, 300, 650]) {
  test(`Pass tapped twice, ${gap} ms apart, does not land on the next round's choices`, (t) => {
    const { guard, wait, tapAfter } = start(t);
    assert.equal(tapAfter(0), true);
    wait(50);
    guard.appeared();
    assert.deepEqual([tapAfter(gap - 50), tapAfter(700)], [false, true]);
  });
}

test("a double tap meant for a result that has just moved on lands on nothing", (t) => {
  const { guard, tapAfter } = start(t);
  guard.appeared();
  assert.deepEqual([tapAfter(200), tapAfter(400)], [false, false]);
});

test("someone who keeps tapping is let through within a second", (t) => {
  const { guard, tapAfter } = start(t);
  guard.appeared();
  assert.deepEqual([250, 250, 250, 250].map(tapAfter), [false, false, false, true]);
});

test("a quick player's single tap counts", (t) => {
  const { guard, tapAfter } = start(t);
  guard.appeared();
  assert.equal(tapAfter(300), true);
});
