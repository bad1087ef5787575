import assert from "node:assert/strict";
import { test } from "node:test";
import { leaversNames } from "../static/js/table/game/leavers.js";
import { wasLeftOut } from "../static/js/table/people/vacancies.js";
import { presenceNews } from "../static/js/table/game/presence-news.js";

const state = (player, name, hand) => ({
  match: "m",
  seat: 0,
  view: { hand_number: hand },
  table: {
    status: "playing",
    visitors: [],
    removed: [],
    seats: [{ player: 1, name: "Bo" }, { player, name }, { name: "Mabel" }, { name: "Walt" }],
  },
});

test("a guest who logs in is no newcomer, but whoever sits down at a deal is", () => {
  const guest = state(2, "Bold Fox", 1);
  assert.equal(presenceNews(guest, state(3, "Ada", 1)), "Bold Fox logged in as Ada.");
  assert.equal(presenceNews(guest, state(3, "Bold Fox", 1)), "");
  assert.equal(presenceNews(guest, state(3, "Ada", 2)), "Ada joins the match.");
});

test("a shortened name ends a sentence with its ellipsis alone", () => {
  const [before, after] = [1, 2].map(() => state(2, "Grandma Josephine", 1));
  after.table.seats[1].stand_in = true;
  assert.equal(presenceNews(before, after), "A bot is standing in for Grandma…");
});

test("someone is left out of a rematch only if no seat is kept for them", () => {
  const before = { ...state(2, "Ada", 2), player: 2, seat: 1 };
  const after = { ...state(null, "Otis", 1), player: 2, seat: null, match: "next" };
  assert.equal(wasLeftOut(before, after), true);
  after.table.seats[1].kept_for = { id: 2 };
  assert.equal(wasLeftOut(before, after), false);
});

test("a player who is deleted at a finished table takes the record's name", async (t) => {
  const [before, after] = [state(2, "Ada", 2), state(null, null, 2)];
  after.table.status = "finished";
  const seats = ["Bo", "Former player"].map((name) => ({ name, kind: "human" }));
  globalThis.document = { cookie: "csrftoken=x" };
  t.mock.method(globalThis, "fetch", async () => Response.json({ seats }));
  const names = await leaversNames(before.table.seats, before, after);
  assert.deepEqual([...names], [[2, "Former player"]]);
});
