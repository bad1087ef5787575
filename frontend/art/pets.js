// Four animals, for people who would rather not be a person.
import { INK, both, dot, line, oval, portrait, shape } from "./shapes.js";

const CHEST = "M22 100c0-22 10-34 28-34s28 12 28 34z";

const eyes = (y) => both(dot(INK, 40, y, 3), dot("#fff", 41, y - 1, 1));

const dog = ({ on, coat, ears, muzzle, collar, blaze }) =>
  portrait(
    on,
    shape(blaze ?? coat, CHEST),
    line(collar, 5, "M32 75q18 10 36 0"),
    dot("#f0c04a", 50, 85, 3.6),
    shape(coat, "M27 44c0-16 9-24 23-24s23 8 23 24c0 18-9 30-23 30S27 62 27 44z"),
    blaze && shape(blaze, "M47 20h6c-1 14 2 24 7 32H40c5-8 8-18 7-32z"),
    both(shape(ears, "M36 23c-12-2-22 14-20 30 1 10 10 11 13 2 2-9 1-22 7-32z")),
    oval(muzzle, 50, 60, 14.5, 12.5),
    eyes(43),
    both(line(ears, 1.6, "M36 37q3-3 7-1.5")),
    shape("#e5717c", "M45 63h10v6c0 7-10 7-10 0z"),
    shape(INK, "M44 53q6-3 12 0c0 4-3 6-6 6s-6-2-6-6z"),
    both(line(INK, 1.5, "M50 58c0 7-8 8-11 2")),
  );

const cat = portrait(
  "#7cc4bc",
  shape("#e3913f", CHEST),
  oval("#fff5e4", 50, 88, 12, 16),
  both(
    shape("#e3913f", "M25 44q-4-16 0-28 13 3 21 14z"),
    shape("#f3b6a6", "M29 35q-2-7-.5-13 6 2 10 8z"),
  ),
  oval("#eea04e", 50, 50, 28, 24),
  line("#bd6a22", 2.4, "M50 28v9M43 29l1 6M57 29l-1 6"),
  oval("#fff5e4", 50, 62, 13, 10),
  both(
    line("#bd6a22", 2.2, "M24 48l6 1M24 54l5-.5"),
    oval("#cfe08a", 39, 47, 5, 5),
    oval(INK, 39.3, 47, 2.7, 4.2),
    dot("#fff", 40.4, 45.2, 1.1),
    line("#fff", 0.9, "M37 60l-19-1M37 63l-17 4"),
    line(INK, 1.3, "M50 59c0 6-6 6-7.5 3"),
  ),
  shape("#d9646f", "M46 55h8l-4 5z"),
);

const cardinal = portrait(
  "#cfe3ee",
  shape(
    "#cf2c35",
    "M20 100c-2-20 4-32 7-46 2-14 8-21 13-27l-3-15 10 7 3-10c14 10 24 22 24 43 0 16 8 26 6 48z",
  ),
  shape("#e4534f", "M33 100c0-16 6-24 17-24s17 8 17 24z"),
  shape(INK, "M33 45c4-7 12-5 17-2 5-3 13-5 17 2-1 8-6 11-8 17-2 9-16 9-18 0-2-6-7-9-8-17z"),
  both(dot("#fff", 40, 46, 3.6), dot(INK, 40.5, 46, 2.3), dot("#fff", 41.3, 45.2, 0.8)),
  shape("#f6a23a", "M50 47l8 7-8 11-8-11z"),
  line("#b9621a", 1, "M43 54.5q7 4 14 0"),
);

export const pets = [
  dog({ on: "#8fc1e0", coat: "#e6b566", ears: "#c58a3a", muzzle: "#f8e2b4", collar: "#c8202f" }),
  cat,
  dog({
    on: "#a3c79a",
    coat: "#b9773c",
    ears: "#5d3a22",
    muzzle: "#fffaf0",
    collar: "#24478f",
    blaze: "#fffaf0",
  }),
  cardinal,
];
