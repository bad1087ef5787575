import assert from "node:assert/strict";
import { test } from "node:test";
import { Outbox } from "../static/js/table/game/outbox.js";

const NOW = { match: "m", seq: 4 };

/** An outbox that has just sent a pass, on a clock that the test moves. */
function afterPass(t) {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const sent = [];
  const outbox = new Outbox((message) => sent.push(message));
  outbox.post(NOW, "pass");
  return { outbox, sent, wait: () => t.mock.timers.tick(3000) };
}

test("a move is sent again until a state shows it", (t) => {
  const { outbox, sent, wait } = afterPass(t);
  assert.equal(outbox.settle(NOW), false);
  wait();
  assert.deepEqual(sent, Array(2).fill({ type: "move", match: "m", seq: 4, move: "pass" }));
  assert.equal(outbox.settle({ match: "m", seq: 5 }), true);
  wait();
  assert.equal(sent.length, 2);
  assert.equal(outbox.move, null);
});

test("a move is not carried into the next match", (t) => {
  const { outbox } = afterPass(t);
  outbox.settle({ match: "next", seq: 4 });
  assert.equal(outbox.move, null);
});

for (const code of ["unavailable", "rate_limited"]) {
  test(`a move refused as ${code} is tried again`, (t) => {
    const { outbox, sent, wait } = afterPass(t);
    outbox.refuse({ code });
    wait();
    assert.equal(sent.length, 2);
  });
}

test("an illegal move is dropped", (t) => {
  const { outbox, sent, wait } = afterPass(t);
  outbox.refuse({ code: "illegal_move" });
  wait();
  assert.equal(sent.length, 1);
  assert.equal(outbox.move, null);
});
