// The joker: a two-headed jester, in the courts' inks and proportions.
import { both, dot, group, line, shape, svg } from "./shapes.js";

const RED = "#c8202f";
const BLUE = "#24478f";
const GOLD = "#eeb93f";

const half = group(
  `stroke="${BLUE}" stroke-width=".8"`,
  shape(RED, "M50 56C30 56 13 63 8 77h42z"),
  shape(BLUE, "M50 56c20 0 37 7 42 21H50z"),
  shape(GOLD, "M40 52 24 63l12-1-1 10 10-6 5 9 5-9 10 6-1-10 12 1-16-11z"),
  shape("#fff", "M38 32c-1 14 4 25 12 25s13-11 12-25z"),
  shape(GOLD, "M42 31c0-10 2-18 8-23 6 5 8 13 8 23z"),
  shape(RED, "M37 33c-1-7-6-11-14-7 2-16 23-16 27 5z"),
  shape(BLUE, "M63 33c1-7 6-11 14-7-2-16-23-16-27 5z"),
  shape(GOLD, "M37 31q13-5 26 0v4q-13-5-26 0z"),
  dot(RED, 50, 6.5, 2.8),
  both(dot(GOLD, 23, 29, 2.8), dot(BLUE, 45, 40.5, 0.8), line(BLUE, 0.8, "M42 38q3-2.5 5.5-.5")),
  line(BLUE, 0.8, "M50 41q3 5-1 5"),
  shape(RED, "M44 48q6 2.5 12 0-6 8-12 0z"),
);

export const joker = svg("0 0 100 154", half, group('transform="rotate(180 50 77)"', half));
