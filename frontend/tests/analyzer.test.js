import assert from "node:assert/strict";
import { test } from "node:test";
import * as drafts from "../static/js/learn/analyzer/draft.js";
import { outcomes } from "../static/js/learn/analyzer/odds.js";

const CARDS = "hand=JH,AH,9H,AC,TS&upcard=KH";
const at = (rest) => drafts.parse(`${CARDS}&seat=0&dealer=2&${rest}`);
const TURNED = { field: "upcard" };

test("a link keeps whatever it held, right or wrong", () => {
  const query = "hand=JH,JH,zz&upcard=KH&seat=7&moves=pass,call+H,dance&score=x";
  assert.equal(drafts.toQuery(drafts.parse(query)), query);
});

test("choosing a seat passes everyone before it, in the round that it was", () => {
  const passes = (draft) =>
    [3, 2, 1, 0].map((place) => drafts.withDealer(draft, place).moves.length);
  assert.deepEqual(passes(drafts.parse(CARDS)), [0, 1, 2, 3]);
  assert.deepEqual(passes(at("moves=pass,pass,pass,pass,pass")), [4, 5, 6, 7]);
  assert.deepEqual(drafts.withDealer(at("moves=pass,call H"), 0).moves, ["pass", "call H"]);
});

test("nobody has passed when the Benny is turned up", () => {
  assert.deepEqual(drafts.withCard(at("moves=pass"), TURNED, "BB").moves, []);
});

test("a new card is played where the old one was", () => {
  const draft = at("moves=pass,call H,play AS,play TS");
  assert.equal(drafts.withCard(draft, { field: "hand", index: 4 }, "KS").moves[3], "play KS");
});

test("a new turned card is ordered up as the old one was, but a named suit stays", () => {
  const call = (moves) => drafts.withCard(at(`moves=${moves}`), TURNED, "9D").moves.at(-1);
  assert.equal(call("pass,call H alone"), "call D alone");
  assert.equal(call("pass,pass,pass,pass,call S"), "call S");
});

test("changing a move keeps the later ones, but for passes that a call cuts off", () => {
  const moves = (rest, index, move) => drafts.withMoves(at(`moves=${rest}`), index, [move]).moves;
  assert.deepEqual(moves("call H,play AS,play TS", 1, "play KS"), ["call H", "play KS", "play TS"]);
  assert.deepEqual(moves("pass,pass,pass", 0, "call H"), ["call H"]);
  assert.deepEqual(moves("call H,discard,play AS", 0, "call H alone"), ["call H alone", "play AS"]);
});

test("the score is entered with the player's side first, from either team", () => {
  const draft = drafts.withScore(drafts.parse(`${CARDS}&seat=1&dealer=2`), [8, 3]);
  assert.equal(draft.score, "3-8");
  assert.deepEqual(drafts.scoreOf(draft), [8, 3]);
});

test("two positions are compared only if one thing differs", () => {
  const draft = at("moves=pass");
  const oneCard = drafts.withCard(draft, { field: "hand", index: 0 }, "9D");
  const words = (later) => drafts.difference(draft, later)?.words;
  assert.equal(words(oneCard), "with the jack of hearts");
  assert.equal(words(drafts.withDealer(draft, 0)), "in second seat");
  assert.equal(words(drafts.withScore(draft, [9, 6])), "at 0–0");
  assert.equal(words(drafts.withScore(oneCard, [9, 6])), undefined);
  assert.equal(words(at("moves=pass,pass,pass,pass,pass")), undefined);
});

test("two points are a march for the makers and a euchre for the defenders, and odds add up", () => {
  const told = (odds, makers) => outcomes(odds, makers).map((o) => `${o.label} ${o.percent}`);
  assert.deepEqual(told({ 4: 0.336, 1: 0.332, "-2": 0.332 }, "us"), [
    "March 34",
    "Point 33",
    "Euchred 33",
  ]);
  assert.deepEqual(told({ 2: 0.2, "-1": 0.7, "-2": 0.1 }, "them"), [
    "Euchre them 20",
    "Their point 70",
    "Their march 10",
  ]);
});
