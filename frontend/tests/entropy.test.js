import assert from "node:assert/strict";
import { test } from "node:test";
import { Entropy, loadNotes } from "../static/js/table/entropy.js";

const state = (status, received = false, table = {}) => ({
  seat: 0,
  match: status === "playing" ? "m" : null,
  table: { status, commitment: "seal", rematch: true, seats: [{ entropy: received }], ...table },
});

function start(storage = new Map()) {
  globalThis.localStorage = {
    getItem: (key) => storage.get(key),
    setItem: (key, value) => storage.set(key, value),
  };
  const sent = [];
  return { sent, entropy: new Entropy(({ value }) => sent.push(value) > 0) };
}

test("a share is sent once, and the same one again after a lost connection", () => {
  const { entropy, sent } = start();
  entropy.update(state("waiting"));
  entropy.update(state("waiting"));
  assert.equal(sent.length, 1);
  entropy.reset();
  entropy.update(state("waiting"));
  entropy.update(state("waiting", true));
  assert.deepEqual(sent, [sent[0], sent[0]]);
});

test("the share is noted with the match that it went into", () => {
  const { entropy, sent } = start();
  entropy.update(state("waiting"));
  entropy.update(state("playing"));
  assert.deepEqual([loadNotes().seal.value, loadNotes().seal.match], [sent[0], "m"]);
});

test("a share is still sent when storage is blocked", () => {
  const { entropy, sent } = start(null);
  entropy.update(state("waiting"));
  assert.match(sent[0], /^[0-9a-f]{32}$/);
});

test("a club night's table gets a share too, but none once its only match is over", () => {
  const { entropy, sent } = start();
  const night = { kind: "night", rematch: false };
  entropy.update(state("waiting", false, night));
  assert.equal(sent.length, 1);
  entropy.update(state("finished", false, { ...night, commitment: "the next seal" }));
  assert.deepEqual([sent.length, Object.keys(loadNotes())], [1, ["seal"]]);
});
