import assert from "node:assert/strict";
import { test } from "node:test";
import { Composer } from "../static/js/table/chat/composer.js";

function composer(online = true) {
  const sent = [];
  const writing = new Composer(({ text }) => online && sent.push(text) > 0);
  const say = (text) => {
    writing.draft = text;
    writing.submit();
  };
  return { writing, sent, say };
}

const tooMany = { type: "error", code: "rate_limited", message: "Wait a little." };

test("a refused line comes back to the box, ahead of what was typed since", () => {
  const { writing, say } = composer();
  say("first");
  say("second");
  writing.draft = "third";
  writing.delivered();
  assert.ok(writing.refused(tooMany));
  assert.deepEqual([writing.draft, writing.error], ["second third", "Wait a little."]);
  assert.ok(!writing.refused(tooMany));
});

test("a refused move is not taken for a refused line", () => {
  const { writing, say } = composer();
  say("hello");
  assert.ok(!writing.refused({ type: "error", code: "illegal", message: "Follow suit." }));
  assert.equal(writing.draft, "");
});

test("words typed offline, or as the socket closes, stay in the box", () => {
  const offline = composer(false);
  offline.say("hello");
  assert.equal(offline.writing.draft, "hello");
  assert.match(offline.writing.error, /offline/);

  const { writing, say } = composer();
  say("hello");
  writing.react("Ouch!");
  writing.lost();
  assert.equal(writing.draft, "hello");
});

test("a reaction tapped twice is said once, and can be said again later", () => {
  const { writing, sent } = composer();
  for (const at of [0, 700, 5000]) writing.react("Ouch!", at);
  assert.deepEqual(sent, ["Ouch!", "Ouch!"]);
});
