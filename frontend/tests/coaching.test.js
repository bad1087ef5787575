import assert from "node:assert/strict";
import { test } from "node:test";
import { EMPTY_FRAME } from "../static/js/table/board/frame.js";
import { Seating } from "../static/js/table/board/seating.js";
import { timeline } from "../static/js/table/board/timeline.js";
import { coachWords, coachedPrompt } from "../static/js/table/game/coaching.js";
import { Playback, placeOf } from "../static/js/table/game/playback.js";
import { fakeClock } from "./clock.js";
import { deal, result, take } from "./events.js";

const seating = new Seating(
  ["Ada", "Otis", "Mabel", "Walt"].map((name) => ({ name })),
  0,
);

function taken(seat, card, why) {
  const frame = { ...EMPTY_FRAME, trick: [{ seat, card }], bowers: { JD: "left" } };
  return coachWords({ kind: "take", seat, why, frame }, seating);
}

function scored(maker, tricks, result, points, loners = []) {
  const won = Array.from({ length: 5 }, (_, at) => ({ winner: at < tricks ? maker : maker + 1 }));
  const frame = { ...EMPTY_FRAME, maker, loners, tricks: won, outcome: { result, points } };
  return coachWords({ kind: "result", frame }, seating);
}

test("the coach says who took a trick, for which side, and the server's reason", () => {
  assert.equal(
    taken(2, "JD", "trump"),
    "Mabel takes it for us. The jack of diamonds, the left bower, is the highest trump played.",
  );
  assert.match(taken(1, "9H", "only_trump"), /^Otis takes it for them. The 9 of .* only trump/);
  assert.match(taken(0, "KC", "led"), /^You take it for us. Nobody played trump, and the king/);
  assert.match(taken(3, "9S", "only_led"), /Nobody else played spades/);
});

test("the coach says what a hand scored, and why", () => {
  assert.match(scored(0, 4, "made", [1, 0]), /^We .* took 4 tricks\..* score 1 point\.$/);
  assert.match(scored(1, 1, "euchred", [2, 0]), /^They .* 1 trick\..* so we get 2 points\.$/);
  assert.match(scored(2, 0, "euchred", [0, 2]), /^We .* so they get 2 points\.$/);
  assert.match(scored(1, 5, "march", [0, 2]), /five tricks, which scores 2 points/);
  assert.match(scored(2, 5, "march", [4, 0], [2]), /five tricks alone, which scores 4 points/);
});

const play = (seat) => ({ kind: "play", seat, move: "play 9C", turn: (seat + 1) % 4 });
const TRICK = [deal(), play(0), play(1), take(1), play(1)];

function coached(t, events, how, { place, ...progress } = {}) {
  const wait = fakeClock(t);
  const playback = new Playback({
    present() {},
    changed() {},
    speed: () => 1,
    covered: () => false,
    solo: () => true,
    coached: () => true,
    coachedPlace: () => place,
    watchedHand: () => undefined,
  });
  playback.update({ match: "m", seat: 0, number: 1, events, previousEvents: [], ...progress }, how);
  wait(60_000);
  return { playback, wait };
}

test("a coached game waits at each trick and result, even if the learner looks away", (t) => {
  const { playback, wait } = coached(t, [...TRICK, result()], { fresh: true });
  const previousEvents = [...TRICK, result()];
  playback.update({ match: "m", seat: 0, number: 2, events: [deal()], previousEvents });
  for (const kind of ["take", "result"]) {
    playback.catchUp();
    wait(60_000);
    assert.equal(playback.step.kind, kind);
    playback.next();
    wait(60_000);
  }
  assert.equal(playback.step.number, 2);
});

test("a reload of a coached game comes back to the trick that was being explained", (t) => {
  assert.equal(coached(t, TRICK).playback.step.kind, "take");
});

test("a reload does not go back to a trick that the learner has played on from", (t) => {
  assert.ok(coached(t, [...TRICK, play(0), play(1)]).playback.caughtUp);
});

test("a learner who sits out is shown every remaining trick after a reload", (t) => {
  const previousEvents = [deal(), play(1), take(1), play(1), take(2), play(2), take(2), result()];
  const second = timeline(previousEvents, [0]).filter(({ kind }) => kind === "take")[1];
  const place = placeOf({ ...second, match: "m", number: 1 });
  const { playback, wait } = coached(t, [deal()], {}, { place, number: 2, previousEvents });
  const stops = [];
  while (!playback.caughtUp) {
    stops.push(`${playback.step.kind} ${playback.step.frame.tricks.length}`);
    playback.next();
    wait(60_000);
  }
  assert.deepEqual(stops, ["take 2", "take 3", "result 3"]);
});

test("the coach names the suit to follow, and counts the left bower as trump", () => {
  const prompt = (card, ...legal) =>
    coachedPrompt(
      { ...EMPTY_FRAME, phase: "play", trump: "H", bowers: { JD: "left" }, trick: [{ card }] },
      { legal: legal.map((each) => `play ${each}`) },
    );
  assert.equal(prompt("JD", "9H"), "Follow suit: play a heart");
  assert.equal(prompt("AD", "JD", "9C"), "You have no diamonds. Play any card");
});
