import assert from "node:assert/strict";
import { test } from "node:test";
import { presenceNews } from "../static/js/table/game/presence-news.js";

const state = (player, name, hand) => ({
  match: "m",
  seat: 0,
  view: { hand_number: hand },
  table: {
    status: "playing",
    seats: [{ player: 1, name: "Bo" }, { player, name }, { name: "Mabel" }, { name: "Walt" }],
  },
});

test("a guest who logs in is no newcomer, but whoever sits down at a deal is", () => {
  const guest = state(2, "Bold Fox", 1);
  assert.equal(presenceNews(guest, state(3, "Ada", 1)), "Bold Fox logged in as Ada.");
  assert.equal(presenceNews(guest, state(3, "Bold Fox", 1)), "");
  assert.equal(presenceNews(guest, state(3, "Ada", 2)), "Ada joins the match.");
});
