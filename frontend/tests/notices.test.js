import assert from "node:assert/strict";
import { test } from "node:test";
import { fromTable } from "../static/js/table/game/links.js";
import { presenceNews } from "../static/js/table/game/presence-news.js";
import { leavingWords } from "../static/js/table/game/prompts.js";
import { stateWith } from "./states.js";

test("a player is told the first time that their clock runs out, and only once", () => {
  const late = stateWith({ me: { timeouts: 1 } });
  assert.equal(presenceNews(stateWith(), late), "Time ran out, so your turn was played for you.");
  assert.equal(presenceNews(late, late), "");
  assert.equal(presenceNews(late, stateWith()), "");
});

test("only a rated match warns that leaving counts as a loss", () => {
  assert.match(leavingWords(stateWith({ table: { rated: true } })).warning, /counts as a loss/);
  assert.equal(leavingWords(stateWith({ table: { rated: false } })).warning, "");
});

test("a link from a table carries its code", () => {
  assert.equal(fromTable("/how-to-play/", { code: "ABCD" }), "/how-to-play/?table=ABCD");
  assert.equal(fromTable("/fair/?match=7", { code: "ABCD" }), "/fair/?match=7&table=ABCD");
});
