import assert from "node:assert/strict";
import { test } from "node:test";

const listeners = {};
globalThis.addEventListener = (type, listener) => (listeners[type] = listener);
await import("../static/js/send-once.js");

function sends(submitter, timeStamp) {
  let sent = true;
  listeners.submit({ submitter, timeStamp, preventDefault: () => (sent = false) });
  return sent;
}

test("a double tap sends a form once, and a later try sends it again", () => {
  const button = {};
  const sent = [0, 200, 1900, 2100].map((at) => sends(button, at));
  assert.deepEqual(sent, [true, false, false, true]);
});

test("another button works at once, and so does the same one after Back", () => {
  const [accept, decline] = [{}, {}];
  assert.ok(sends(accept, 0) && sends(decline, 100));
  listeners.pagehide();
  assert.ok(sends(decline, 200));
});
