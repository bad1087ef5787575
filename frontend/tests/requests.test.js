import assert from "node:assert/strict";
import { test } from "node:test";
import { Requests } from "../static/js/table/game/requests.js";
import { fakeClock } from "./clock.js";
import { stateWith } from "./states.js";

const OVER = { table: { status: "finished" } };

function offline(t) {
  const line = { up: false, sent: [], told: [] };
  const send = ({ type }) => line.up && line.sent.push(type) > 0;
  return { line, wait: fakeClock(t), requests: new Requests(send, (text) => line.told.push(text)) };
}

for (const [type, before, after] of [
  ["rematch", OVER, { ...OVER, me: { wants_rematch: true } }],
  ["rematch", OVER, { ...OVER, match: "next" }],
  ["rematch", OVER, { ...OVER, seat: null }],
  ["back", { me: { stand_in: "idle" } }, {}],
]) {
  test(`"${type}" is sent on reconnecting, until ${JSON.stringify(after)}`, (t) => {
    const { line, wait, requests } = offline(t);
    requests.post(stateWith(before), { type });
    requests.settle(stateWith(before));
    line.up = true;
    requests.resend();
    wait(3000);
    assert.deepEqual([line.sent, requests.pending], [[type, type], type]);
    requests.settle(stateWith(after));
    wait(3000);
    assert.deepEqual([line.sent.length, requests.pending], [2, null]);
  });
}

test("a swap of partners is never sent late, and the host is told", (t) => {
  const { line, requests } = offline(t);
  requests.post(stateWith(OVER), { type: "swap_partners" });
  line.up = true;
  requests.resend();
  assert.deepEqual([line.sent, line.told], [[], ["No connection. Try again when it’s back."]]);
});
