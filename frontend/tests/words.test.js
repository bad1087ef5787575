import assert from "node:assert/strict";
import { test } from "node:test";
import { timeline } from "../static/js/table/board/timeline.js";
import { bidWords, stepWords, winnerWords } from "../static/js/table/board/words.js";
import { waitingPrompt } from "../static/js/table/game/prompts.js";
import { bid, call, deal, play, result, seatingOf, take } from "./events.js";

const lastStep = (events) => timeline([deal(), ...events], [0]).at(-1);
const said = (me, ...events) => stepWords(lastStep(events), seatingOf(me));
const tricksTo = (...seats) => seats.map((seat) => take(seat));

test("a call is an order in the first round, and a suit's name in any other", () => {
  assert.equal(bidWords({ move: "call H", phase: "round_one" }, false), "Order it up");
  assert.equal(bidWords({ move: "call H alone", phase: "round_one" }, true), "Pick it up, alone");
  assert.equal(bidWords({ move: "call N", phase: "round_two" }, true), "No trump");
  assert.equal(bidWords({ move: "call S", phase: "blind" }, true), "Spades");
});

test("a made hand is told from each side, and by color to a spectator", () => {
  const hand = [call(0, "call H", 0), ...tricksTo(0, 1, 2, 3, 0), result()];
  assert.equal(
    said(0, ...hand),
    "We made it! 1 point for us. You called hearts, and the makers took 3 tricks. Us 3, Them 5.",
  );
  assert.match(said(1, ...hand), /^They made it! 1 point for them\. Ada called .* Us 5, Them 3\.$/);
  assert.match(said(null, ...hand), /^Gold made it! 1 point for Gold\./);
});

test("a loner who is euchred by a lone defender names both", () => {
  const words = said(
    1,
    call(0, "call S alone", 1, { loners: [0] }),
    bid(1, "defend", 0, { loners: [0, 1] }),
    ...tricksTo(0, 1, 1, 1, 1),
    result({ result: "euchred", points: [0, 4] }),
  );
  assert.match(
    words,
    /^Loner euchred! 4 points for us\. Ada called spades alone and took 1 trick\. You defended alone\./,
  );
});

test("a hand that nobody called is passed out", () => {
  assert.match(said(0, result({ result: "thrown_in", points: [0, 0] })), /^Passed out! No score\./);
});

test("a bower is called one when it is played", () => {
  const lead = { ...play(1, "JD", 2), bowers: { JD: "left" } };
  assert.equal(said(0, lead), "Bo leads the jack of diamonds, left bower.");
  assert.equal(said(2, lead, play(2, "BB", 3)), "You play the Benny.");
});

test("a match is won, lost or tied", () => {
  const words = [0, 1, null].map((winner) => winnerWords(winner, seatingOf(2)));
  assert.deepEqual(words, ["You win!", "They win", "A tie"]);
});

test("a player who sits out is told why nothing is asked of them", () => {
  const { frame } = lastStep([call(2, "call H alone", 1, { sitting_out: [0], phase: "play" })]);
  assert.equal(waitingPrompt(frame, seatingOf(0)), "Your partner is going alone");
  assert.equal(waitingPrompt(frame, seatingOf(3)), "Bo to lead");
});

test("people who share a name are numbered", () => {
  const seating = seatingOf(0, ["Ada", "Bo", "Ada", "Di"]);
  assert.deepEqual(
    [0, 1, 2].map((seat) => seating.name(seat)),
    ["Ada (1)", "Bo", "Ada (2)"],
  );
});
