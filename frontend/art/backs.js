// Four card backs, each with its own color, ground and medallion. The page draws the white margin.
import { along, box, dot, group, line, ring, shape, svg } from "./shapes.js";

const CREAM = "#fbf3dc";
const GOLD = "#e9c46a";

const around = (count, part) =>
  Array.from({ length: count }, (_, n) => group(`transform="rotate(${(360 * n) / count})"`, part));

const corners = (part) =>
  ["1 1", "-1 1", "1 -1", "-1 -1"].map((flip) => group(`transform="scale(${flip})"`, part));

function back({ color, ink, tile, ground, medallion }) {
  return svg(
    "-45 -65 90 130",
    `<pattern id="ground" width="${tile}" height="${tile}" patternUnits="userSpaceOnUse">
      ${ground.join("")}</pattern>`,
    box(color, -46, -66, 92, 132),
    group('opacity=".55"', box("url(#ground)", -38, -58, 76, 116)),
    line(ink, 1.3, "M-41.5-61.5h83v123h-83z"),
    line(ink, 0.6, "M-38-58h76v116h-76z"),
    corners([
      shape(color, "M38 58H23a15 15 0 0 1 15-15z"),
      line(ink, 0.7, "M38 58H23a15 15 0 0 1 15-15z"),
      shape(ink, "M36 56q-8 0-7-7 7-1 7 7z"),
    ]),
    dot(color, 0, 0, 27),
    ring(ink, 1.2, 0, 0, 26),
    along(0, 0, 23, 23, 0, 345, 24).map(([x, y]) => dot(ink, x, y, 0.9)),
    medallion,
  );
}

export const backs = {
  red: back({
    color: "#a51f2d",
    ink: CREAM,
    tile: 10,
    ground: [line(CREAM, 0.7, "M0 0l10 10M10 0 0 10"), dot(CREAM, 5, 0, 1), dot(CREAM, 5, 10, 1)],
    medallion: [
      around(8, [shape(CREAM, "M0-5q-7-8 0-15 7 7 0 15z"), line("#a51f2d", 0.7, "M0-8v-7")]),
      dot(GOLD, 0, 0, 3.4),
    ],
  }),
  blue: back({
    color: "#1f4489",
    ink: CREAM,
    tile: 12,
    ground: [line(CREAM, 0.7, "M0 0a6 6 0 0 0 12 0 6 6 0 0 0 0 12 6 6 0 0 0-12 0A6 6 0 0 0 0 0")],
    medallion: [
      group('transform="rotate(45)"', around(4, shape(GOLD, "M0-16 4-4 0 0-4-4z"))),
      around(4, [shape(CREAM, "M0-21 5-5 0 0-5-5z"), shape("#9db4de", "M0-21 5-5 0 0z")]),
    ],
  }),
  green: back({
    color: "#17553c",
    ink: CREAM,
    tile: 12,
    ground: [line(CREAM, 0.7, "M6 0l6 6-6 6-6-6z"), shape(CREAM, "M6 3.5 8.5 6 6 8.5 3.5 6z")],
    // A quilter's eight-pointed star.
    medallion: around(4, [shape(CREAM, "M0 0v-11l8-8v11z"), shape(GOLD, "M0 0v-11l-8-8v11z")]),
  }),
  black: back({
    color: "#20212a",
    ink: GOLD,
    tile: 10,
    ground: [line(GOLD, 0.7, "M0 5a5 5 0 0 1 10 0M0 5a5 5 0 0 1 5 5 5 5 0 0 1 5-5")],
    medallion: [
      around(16, shape(GOLD, "M0-20l1.8 11h-3.6z")),
      ring(GOLD, 1, 0, 0, 6.5),
      dot(GOLD, 0, 0, 4),
    ],
  }),
};
