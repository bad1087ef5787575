// Events for the tests, written as the server writes them. Seat 3 deals, and seat 0 looks on.
import { Seating } from "../static/js/table/board/seating.js";

export const DOWN = [null, null, null, null, null];
export const MINE = ["AS", "9S", "KH", "JD", "9D"];

export const deal = (more) => ({
  kind: "deal",
  seat: 3,
  turn: 0,
  phase: "round_one",
  upcard: "9H",
  kitty: "up",
  hands: [MINE, DOWN, DOWN, DOWN],
  score: [2, 5],
  ...more,
});
export const bid = (seat, move, turn, more) => ({ kind: "bid", seat, move, turn, ...more });
export const call = (seat, move, turn, more) =>
  bid(seat, move, turn, { trump: move.split(" ")[1], maker: seat, ...more });
export const play = (seat, card, turn) => ({ kind: "play", seat, move: `play ${card}`, turn });
export const take = (seat, turn = seat) => ({ kind: "take", seat, turn });
export const result = (more) => ({
  kind: "result",
  seat: 3,
  turn: null,
  phase: null,
  kitty: "gone",
  score: [3, 5],
  points: [1, 0],
  result: "made",
  played: [[], [], [], []],
  buried: null,
  left_over: [],
  ...more,
});

export const seatingOf = (me, names = ["Ada", "Bo", "Cy", "Di"]) =>
  new Seating(
    names.map((name) => ({ name, kind: "human" })),
    me,
  );
