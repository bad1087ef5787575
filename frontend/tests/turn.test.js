import assert from "node:assert/strict";
import { test } from "node:test";
import { moveForSwap } from "../static/js/table/game/moves.js";
import { hintWords } from "../static/js/table/game/prompts.js";
import { Turn } from "../static/js/table/game/turn.js";
import { fakeClock } from "./clock.js";

const BIDS = ["pass", "call H", "call H alone"];
const SWAPS = ["pass", "swap 9C 9D 9S", "swap 9C 9D TS", "swap 9C 9S TS", "swap 9D 9S TS"];

function turnWith(legal, { online = true, confirms = false } = {}) {
  const sent = [];
  const line = { online, hintsAsked: 0 };
  const turn = new Turn({
    legal: () => legal,
    whyNot: (card) => ({ AS: "You must follow hearts." })[card],
    submit: (move) => sent.push(move),
    confirms: () => confirms,
    requestHint: () => line.online && ++line.hintsAsked > 0,
    changed: () => {},
  });
  return { turn, sent, line };
}

test("a card that may not be played gives the server's reason", () => {
  const { turn, sent } = turnWith(["play KH"]);
  turn.tapCard("AS");
  assert.deepEqual([turn.note, sent], ["You must follow hearts.", []]);
});

test("nothing is sent out of turn", () => {
  const { turn, sent } = turnWith([]);
  turn.tapCard("KH");
  turn.move("pass");
  assert.deepEqual([turn.note, sent], ["It isn’t your turn yet.", []]);
});

test("a card to confirm takes two taps in a row", () => {
  const { turn, sent } = turnWith(["discard KH", "discard 9H"], { confirms: true });
  for (const card of ["KH", "9H", "KH"]) turn.tapCard(card);
  assert.deepEqual([turn.note, sent], ["Tap the king of hearts again to discard it.", []]);
  turn.tapCard("KH");
  assert.deepEqual(sent, ["discard KH"]);
});

test("a farmer's fourth card puts back the first, and a high card is refused", () => {
  const { turn } = turnWith(SWAPS);
  turn.beginSwap();
  for (const card of ["9C", "TS"]) turn.tapCard(card);
  assert.equal(moveForSwap(SWAPS, turn.draft.swap), undefined);
  for (const card of ["9S", "9D", "AS"]) turn.tapCard(card);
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

test("a bid to confirm takes two taps, and so does the computer's choice", () => {
  const { turn, sent } = turnWith(BIDS, { confirms: true });
  turn.tapBid("call H", "Order it up");
  turn.tapBid("pass", "Pass");
  assert.deepEqual([turn.note, sent], ["Tap “Pass” again to confirm.", []]);
  turn.askForHint("play");
  turn.receiveHint("call H", "Three trump.");
  assert.deepEqual(sent, []);
  turn.tapBid("pass", "Pass");
  turn.tapBid("pass", "Pass");
  assert.deepEqual(sent, ["pass"]);
});

test("a hint leaves Go alone as the player set it, and says when to switch it", () => {
  const { turn } = turnWith(BIDS);
  turn.askForHint("show");
  turn.receiveHint("call H alone", "Five trump.");
  assert.equal(turn.draft.alone, false);
  turn.switchAlone();
  turn.askForHint("show");
  turn.receiveHint("call H", "Three trump.");
  assert.equal(turn.draft.alone, true);
  assert.equal(hintWords("call H alone", "Go.", BIDS, false), "Go. Turn on Go alone first.");
  assert.equal(hintWords("call H", "Go.", BIDS, true), "Go. Turn off Go alone first.");
  assert.equal(hintWords("pass", "No.", BIDS, true), "No.");
  assert.equal(hintWords("call H alone", "Go.", ["pass", "call H alone"], false), "Go.");
});

test("a hint to swap picks the cards only once the player begins the swap", () => {
  const { turn } = turnWith(SWAPS);
  turn.askForHint("show");
  turn.receiveHint("swap 9C 9S TS", "");
  assert.equal(turn.draft.swap, null);
  turn.beginSwap();
  assert.deepEqual(turn.draft.swap, ["9C", "9S", "TS"]);
});

test("a double tap switches Go alone once", (t) => {
  const wait = fakeClock(t);
  const { turn } = turnWith(BIDS);
  const after = (ms) => (wait(ms), turn.switchAlone(), turn.draft.alone);
  assert.deepEqual([after(0), after(300), after(1000)], [true, true, false]);
});

test("a hint asked for with no connection comes on reconnecting, and is shown, not played", () => {
  const { turn, sent, line } = turnWith(["play KH"], { online: false });
  turn.askForHint("play");
  assert.match(turn.note, /^No connection/);
  assert.equal(turn.thinking, false);
  line.online = true;
  turn.reconnected();
  assert.deepEqual([line.hintsAsked, turn.thinking], [1, true]);
  turn.receiveHint("play KH", "The king.");
  assert.deepEqual([turn.note, sent], ["The king.", []]);
  turn.reconnected();
  assert.equal(line.hintsAsked, 1);
});

test("a hint that never comes is given up, and one that comes late is only shown", (t) => {
  const wait = fakeClock(t);
  const { turn, sent } = turnWith(["play KH"]);
  turn.askForHint("play");
  wait(10_000);
  assert.deepEqual([turn.thinking, turn.note], [false, "No hint has come. Ask again, or play on."]);
  turn.receiveHint("play KH", "The king.");
  assert.deepEqual([turn.draft.hinted, sent], ["play KH", []]);
});
