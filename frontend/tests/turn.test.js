import assert from "node:assert/strict";
import { test } from "node:test";
import { moveForSwap } from "../static/js/table/game/moves.js";
import { Turn } from "../static/js/table/game/turn.js";

const SWAPS = ["pass", "swap 9C 9D 9S", "swap 9C 9D TS", "swap 9C 9S TS", "swap 9D 9S TS"];

function turnWith(legal, online = true) {
  const sent = [];
  const turn = new Turn({
    legal: () => legal,
    whyNot: (card) => ({ AS: "You must follow hearts." })[card],
    submit: (move) => sent.push(move),
    requestHint: () => online,
    changed: () => {},
  });
  return { turn, sent };
}

test("a card that may not be played gives the server's reason", () => {
  const { turn, sent } = turnWith(["play KH"]);
  turn.tapCard("AS", false);
  assert.deepEqual([turn.note, sent], ["You must follow hearts.", []]);
});

test("nothing is sent out of turn", () => {
  const { turn, sent } = turnWith([]);
  turn.tapCard("KH", false);
  turn.move("pass");
  assert.deepEqual([turn.note, sent], ["It isn’t your turn yet.", []]);
});

test("a card to confirm takes two taps in a row", () => {
  const { turn, sent } = turnWith(["discard KH", "discard 9H"]);
  for (const card of ["KH", "9H", "KH"]) turn.tapCard(card, true);
  assert.deepEqual([turn.note, sent], ["Tap the king of hearts again to bury it.", []]);
  turn.tapCard("KH", true);
  assert.deepEqual(sent, ["discard KH"]);
});

test("a farmer's fourth card puts back the first, and a high card is refused", () => {
  const { turn } = turnWith(SWAPS);
  turn.edit({ swap: [] });
  for (const card of ["9C", "TS"]) turn.tapCard(card, false);
  assert.equal(moveForSwap(SWAPS, turn.draft.swap), undefined);
  for (const card of ["9S", "9D", "AS"]) turn.tapCard(card, false);
  assert.equal(moveForSwap(SWAPS, turn.draft.swap), "swap 9D 9S TS");
  assert.equal(turn.note, "The ace of spades is too high to swap.");
});

test("a hint is shown, and the computer's choice then plays it without asking again", () => {
  const { turn, sent } = turnWith(["play KH", "play 9H"]);
  turn.askForHint("show");
  turn.receiveHint("play 9H", "Keep the king.");
  assert.deepEqual([turn.note, sent], ["Keep the king.", []]);
  turn.askForHint("play");
  assert.deepEqual(sent, ["play 9H"]);
});

test("a hint that could not be asked for is neither awaited nor played", () => {
  const { turn, sent } = turnWith(["play KH"], false);
  turn.askForHint("play");
  assert.equal(turn.pendingHint, null);
  turn.receiveHint("play KH", "");
  assert.deepEqual(sent, []);
});
