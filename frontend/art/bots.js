// The four bots: tin robots on one dark ground, each over a plate that reads BOT.
import { along, both, box, dot, line, portrait, ring, shape } from "./shapes.js";

const DARK = "#222b3a";
const GLOW = "#9ff3ff";
const BRASS = "#f0c04a";

const PLATE = [
  box("#fff8e8", 0, 73, 100, 20),
  line(
    DARK,
    2.5,
    "M34 76.5v10h4.5a2.6 2.6 0 0 0 0-5.2H34h4a2.4 2.4 0 0 0 0-4.8zM58 76.5h9m-4.5 0v10",
  ),
  line(DARK, 2.5, "M50 76.3a4.8 5.2 0 1 0 .1 0z"),
];

const bot = (neck, ...parts) => portrait("#3a4a66", box(neck, 43, 60, 14, 14), parts, PLATE);

export const bots = {
  // Brass, with a spring for a bun and red spectacles.
  hazel: bot(
    "#b98c26",
    line("#c9d8e8", 2.2, "M43 23l14-2.5-14-3 13-2.5-11-2"),
    dot("#ff6b5e", 50, 11.5, 2.8),
    both(box("#c9d8e8", 19, 42, 8, 13, 2)),
    shape("#f5cd55", "M25 46c0-14 10-23 25-23s25 9 25 23v14l-9 9H34l-9-9z"),
    shape("#d9a52f", "M27 37c3-9 12-14 23-14s20 5 23 14l-23-5z"),
    along(50, 38, 17, 10, 210, 330, 5).map(([x, y]) => dot("#fff3c4", x, y, 1.1)),
    both(dot(DARK, 39.5, 46, 8), ring("#d8433c", 2.4, 39.5, 46, 8), dot(GLOW, 40, 46, 3.4)),
    line("#d8433c", 2.4, "M48 45h4"),
    line(DARK, 2.4, "M42 59.5q8 6 16 0"),
    both(dot("#b98c26", 32, 60, 1.5)),
  ),
  // Blue steel, with a lamp on top and a wide grin.
  otis: bot(
    "#5c7fa6",
    line("#c9d8e8", 2.4, "M50 24v-9"),
    dot("#ff6b5e", 50, 14, 4.4),
    both(box("#5c7fa6", 19, 38, 8, 16, 3)),
    box("#9cc2e8", 25, 23, 50, 45, 10),
    box(DARK, 30, 31, 40, 17, 8),
    both(dot(GLOW, 41, 39.5, 4)),
    shape("#fff", "M36 53h28c0 14-28 14-28 0z"),
    line(DARK, 1.6, "M36 53h28c0 14-28 14-28 0zM43 53v8M50 53v10M57 53v8"),
  ),
  // Pink enamel, with ball bearings for curls and a daisy for an antenna.
  mabel: bot(
    "#b9708a",
    line("#9fd8a8", 2, "M57 26l6-11"),
    along(64, 15, 3.6, 3.6, 0, 300, 6).map(([x, y]) => dot("#fff", x, y, 2.4)),
    dot(BRASS, 64, 15, 2.4),
    along(50, 48, 25, 22, 165, 375, 9).map(([x, y]) => [
      dot("#d9d4ee", x, y, 6.2),
      ring("#8f88b8", 1.2, x, y, 3),
    ]),
    shape("#f6b3c6", "M27 50c0-14 9-22 23-22s23 8 23 22v6c0 9-8 13-23 13s-23-4-23-13z"),
    box(DARK, 32, 39, 36, 15, 7.5),
    both(line(GLOW, 2.6, "M37.5 48.5q4-6.5 8 0"), dot("#e9799b", 35, 59, 3)),
    shape("#b3234a", "M43 58.5h14c-1 8-13 8-14 0z"),
  ),
  // A green can, with a flat cap and a wire-brush mustache.
  walt: bot(
    "#5f8563",
    line("#c9d8e8", 2, "M76 44V25"),
    dot(BRASS, 76, 24, 3),
    both(box("#c9d8e8", 22, 42, 8, 11, 2)),
    box("#a5cf9f", 28, 26, 44, 44, 7),
    shape("#b98a4e", "M25 30c-2-11 9-17 25-17s27 6 25 17z"),
    shape("#84592a", "M24 34q4-8 26-8t26 8q-26-4-52 0z"),
    both(box(DARK, 33, 39, 14, 11, 4), dot(GLOW, 40.5, 44.5, 3), dot("#5f8563", 32.5, 65.5, 1.4)),
    line(DARK, 2, "M45 64q5 3 10 0"),
    shape("#f4f6f8", "M35 61q2-9 15-9t15 9z"),
    line("#7f8c99", 1.1, "M41 56l-1.5 4M46 54.5l-.6 5.5M54 54.5l.6 5.5M59 56l1.5 4"),
  ),
};
