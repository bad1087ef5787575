import assert from "node:assert/strict";
import { test } from "node:test";
import { presenceNews } from "../static/js/table/game/presence-news.js";
import { bestSeat, freeSeats, whyNoSeat } from "../static/js/table/people/vacancies.js";
import {
  onlookerWords,
  rematchWasDropped,
  rematchWords,
  stalledSeat,
} from "../static/js/table/people/words.js";
import { advice } from "../static/js/table/room/advice.js";

const [ADA, BO, CY, DEE] = ["Ada", "Bo", "Cy", "Dee"].map((name, at) => ({ id: at + 1, name }));
const person = ({ id, name }, more) => ({
  kind: "human",
  player: id,
  name,
  connected: true,
  wants_rematch: false,
  ...more,
});
const bot = (more) => ({ kind: "bot", player: null, name: "Otis", ...more });
const open = { kind: "open", player: null, name: null };

/** A private table in play, which Ada hosts, as one person sees it. */
function seenBy({ id }, seats, table = {}, view = {}) {
  const seat = seats.findIndex(({ player }) => player === id);
  const usual = { status: "playing", visibility: "private", host: 0, rematch: true };
  return {
    player: id,
    seat: seat < 0 ? null : seat,
    is_host: id === ADA.id,
    match: "m",
    view,
    table: { ...usual, seats, joinable: true, visitors: [], removed: [], ...table },
  };
}
const OVER = { status: "finished" };
const LOCKED = { locked: true, joinable: false };
const ASKED = { wants_rematch: true };
const words = (state, press) => rematchWords(state, { sending: false, dropped: false, ...press });

test("Play again says who it waits for, and does not wait for someone who has gone", () => {
  const seats = [person(ADA, ASKED), person(BO), person(CY, { connected: false }), bot()];
  const gone = "Cy has gone, so a bot will take that seat.";
  assert.equal(words(seenBy(ADA, seats, OVER)), `Waiting for Bo. ${gone}`);
  assert.equal(words(seenBy(BO, seats, OVER)), `Ada would like another. ${gone}`);
});

test("a press that a swap undid is told of, and one that began the match is not", () => {
  const before = seenBy(BO, [person(ADA), person(BO, ASKED), bot(), bot()], OVER);
  const swapped = seenBy(BO, [person(ADA), bot(), person(BO), bot()], OVER);
  assert.equal(rematchWasDropped(before, swapped), true);
  assert.equal(rematchWasDropped(swapped, swapped), false);
  assert.equal(rematchWasDropped(before, { ...swapped, match: "next" }), false);
  assert.match(words(swapped, { dropped: true }), /press Play again once more.*partner Ada/);
});

test("a latecomer is offered a bot's seat that is nobody else's", () => {
  const seats = [person(ADA), bot({ claimant: CY }), bot({ kept_for: BO }), bot()];
  assert.equal(bestSeat(seenBy(DEE, seats)), 3);
  assert.equal(bestSeat(seenBy(BO, seats)), 2);
});

test("a locked table has only the seat that was kept, and a rated match has none", () => {
  const seats = [person(ADA), bot(), bot({ kept_for: BO }), bot()];
  assert.deepEqual(freeSeats(seenBy(BO, seats, LOCKED)), [2]);
  assert.deepEqual(freeSeats(seenBy(CY, seats, LOCKED)), []);
  assert.deepEqual(freeSeats(seenBy(BO, seats, { rated: true, joinable: false })), []);
});

test("whoever can't sit is told why", () => {
  const seats = [person(ADA), bot(), bot(), bot()];
  const full = [person(ADA), person(BO), person(CY), bot({ claimant: { id: 9, name: "Ed" } })];
  assert.match(whyNoSeat(seenBy(DEE, seats, LOCKED)), /locked/);
  assert.match(whyNoSeat(seenBy(DEE, seats, { rated: true })), /rated/);
  assert.match(whyNoSeat(seenBy(DEE, full)), /full/);
  const removed = seenBy(DEE, [person(ADA), open, open, open], { removed: [DEE] });
  assert.deepEqual(freeSeats(removed), []);
  assert.match(advice(removed, false), /removed you/);
});

test("a slow turn is the host's to deal with, or anyone's who is seated if it is the host's", () => {
  const seats = [person(ADA), person(BO), person(CY), bot()];
  const offered = (turn, stalled = true) =>
    [ADA, BO, CY, DEE].map((viewer) => stalledSeat(seenBy(viewer, seats, { stalled }, { turn })));
  assert.deepEqual(offered(1), [1, null, null, null]);
  assert.deepEqual(offered(0), [null, 0, 0, null]);
  assert.deepEqual(offered(1, false), [null, null, null, null]);
});

test("the waiting room names those with the link open, but not someone who was removed", () => {
  const seats = [person(ADA), open, open, open];
  const state = seenBy(ADA, seats, { visitors: [BO, CY, DEE], removed: [DEE] });
  assert.equal(onlookerWords(state), "Bo and Cy have the link open, but no seat.");
});

test("the table hears once of someone who comes, and once that they will play", () => {
  const seats = [person(ADA), bot(), bot(), bot()];
  const watching = seenBy(ADA, seats, { visitors: [BO] });
  const waiting = seenBy(ADA, seats.with(2, bot({ claimant: BO })), { visitors: [BO] });
  assert.equal(presenceNews(seenBy(ADA, seats), watching), "Bo is here, watching.");
  assert.equal(presenceNews(watching, waiting), "Bo joins at the next deal.");
  assert.equal(presenceNews(waiting, waiting), "");
});

test("only the person who is nudged is told so", () => {
  const seats = [person(ADA), person(BO), bot(), bot()];
  const nudged = seats.with(1, person(BO, { nudged: true }));
  assert.match(presenceNews(seenBy(BO, seats), seenBy(BO, nudged)), /your turn/);
  assert.equal(presenceNews(seenBy(ADA, seats), seenBy(ADA, nudged)), "");
});
