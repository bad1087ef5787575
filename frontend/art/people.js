// Twenty people, each put together from the same few parts.
import { INK, along, both, box, dot, faint, line, oval, portrait, ring, shape } from "./shapes.js";

// Each is the skin, and its shadow.
const FAIR = ["#fbdcc4", "#e3ae92"];
const ROSY = ["#f5c8a8", "#d99c7c"];
const TAN = ["#e5b083", "#c2875a"];
const BROWN = ["#c08552", "#98602f"];
const DEEP = ["#94603d", "#6b3f24"];

// Each is the hair, and its strands.
const WHITE = ["#fbfaf6", "#c5c4c6"];
const SILVER = ["#d5d7dc", "#a0a4ae"];
const GRAY = ["#92949c", "#6a6c75"];
const BLACK = ["#2f2a2e", "#5a535a"];
const CHESTNUT = ["#6d4429", "#4b2d1a"];
const AUBURN = ["#b5532a", "#86391a"];
const BLOND = ["#ecca7c", "#c49c48"];

const SKY = "#8fc1e0";
const SAGE = "#a3c79a";
const BUTTER = "#f3ce73";
const CORAL = "#ee9f88";
const LILAC = "#b9a7dc";
const TEAL = "#7cc4bc";

const HEAD = "M29 44c0-16 9-24 21-24s21 8 21 24c0 17-9 28-21 28S29 61 29 44z";
const SHOULDERS = "M12 100c0-17 14-23 38-23s38 6 38 23z";
const PARTED = "M27 47c-3-20 9-30 23-30s26 10 23 30c-3-10-15-12-23-20-8 8-20 10-23 20z";
const SWEPT = "M27 48c-3-20 8-31 23-31s26 11 23 31c-2-8-7-14-13-19-7 6-20 7-28 11z";

// A hair style gives what lies behind the head, and what lies over it.
const curls = ([hair, strand]) => [
  along(50, 41, 22, 21, 150, 390, 11).map(([x, y]) => [
    dot(strand, x, y + 0.8, 8),
    dot(hair, x, y, 7.6),
  ]),
  along(50, 40, 18, 15, 200, 340, 6).map(([x, y]) => [
    dot(hair, x, y, 6.5),
    line(strand, 0.9, `M${x - 3} ${y}a3 3 0 0 0 5 2`),
  ]),
];
const bob = ([hair, strand]) => [
  shape(hair, "M24 46c-2-22 10-32 26-32s28 10 26 32c0 8 3 16-2 21-5 3-43 3-48 0-5-5-2-13-2-21z"),
  [
    shape(hair, SWEPT),
    line(strand, 1, "M58 22q-8 8-23 10M63 24q8 6 10 16M26 52q-1 8 3 12M74 52q1 8-3 12"),
  ],
];
const bun = ([hair, strand]) => [
  [dot(hair, 50, 16, 9), line(strand, 1.2, "M42 18q8-4 16 0")],
  [shape(hair, PARTED), both(line(strand, 1, "M47 22q-12 3-16 14"))],
];
const pixie = ([hair, strand]) => [
  null,
  [
    shape(
      hair,
      "M28 47c-7-18 3-32 21-32 19-1 30 13 23 32-2-5-3-10-6-14-8 3-18 1-23-3-4 4-9 4-11 7z",
    ),
    line(strand, 1, "M43 22q8 8 21 6M40 23q-7 2-10 9M50 19q9 4 15 4"),
  ],
];
const long = ([hair, strand]) => [
  shape(hair, "M24 44c-1-20 10-30 26-30s27 10 26 30c0 12 7 22 2 38H22c-5-16 2-26 2-38z"),
  [shape(hair, SWEPT), line(strand, 1, "M58 22q-8 8-23 10M26 54q-3 10-1 20M74 54q3 10 1 20")],
];
const braids = ([hair, strand]) => [
  null,
  [
    both(
      [57, 64, 71, 78, 85].map((y, n) => [
        oval(strand, 29 + n / 2, y + 1, 4.6, 4.6),
        oval(hair, 29 + n / 2, y, 4.4, 4.2),
      ]),
    ),
    shape(hair, PARTED),
    both(line(strand, 1, "M47 22q-12 3-16 14")),
  ],
];
const sidePart = ([hair, strand]) => [
  null,
  [
    shape(
      hair,
      "M29 46c-5-12-3-22 5-24 4-9 27-9 33 0 7 3 8 13 4 24l-3-10c-2-2-3-4-3-6-8 3-20 3-28-1-1 3-3 5-5 7z",
    ),
    line(strand, 1, "M38 24q10 4 23 1M43 20q8 1 15 0"),
  ],
];
const crop = ([hair]) => [
  null,
  shape(hair, "M29 45c-4-18 7-27 21-27s25 9 21 27l-3-9c-1-6-5-8-18-8s-17 2-18 8z"),
];
const bald = ([hair]) => [
  null,
  [
    both(shape(hair, "M29 47c-5-6-4-15 4-19 2 6-1 10-1 18z")),
    faint(0.4, line("#fff", 2, "M42 25q5-2.5 10-2")),
  ],
];
const scarf = (cloth, fold) => () => [
  null,
  [
    `<path fill="${cloth}" fill-rule="evenodd" d="M23 46c0-21 11-31 27-31s27 10 27 31c0 12-3 20-6 25l5 12q-26 16-52 0l5-12c-3-5-6-13-6-25zm8 1c0 14 8 24 19 24s19-10 19-24c0-11-8-19-19-19s-19 8-19 19z"/>`,
    line(fold, 1.2, "M32 69q14 14 36 1M31 79q16 9 36 1M29 36q8-14 21-14t21 14"),
  ],
];

const ballCap = (cloth, bill) => [
  shape(cloth, "M28 35c-1-14 8-21 22-21s23 7 22 21z"),
  shape(bill, "M24 39q4-9 26-9t26 9q-26-7-52 0z"),
  box("#fbf3dc", 43, 19, 14, 8, 3),
  shape(bill, "M50 20l3 3-3 3-3-3z"),
];
const flatCap = [
  shape("#7d6a55", "M25 34c-3-11 9-19 25-19s28 8 25 19z"),
  shape("#5b4b3b", "M28 37q2-8 22-8t22 8q-22-5-44 0z"),
  line("#a08c74", 0.9, "M50 17v9M40 19l-4 8M60 19l4 8"),
];
const sunHat = [
  shape("#e9c87f", "M14 37c4-8 20-11 36-11s32 3 36 11c-10 3-20-3-36-3s-26 6-36 3z"),
  shape("#f3da9b", "M32 28c0-11 6-16 18-16s18 5 18 16z"),
  shape("#c4445a", "M32.5 23q17.5-3 35 0l.5 6q-18-3-36 0z"),
  along(63, 25, 3, 3, 0, 288, 5).map(([x, y]) => dot("#fff", x, y, 2.3)),
  dot("#e9a82c", 63, 25, 1.8),
];
const knitCap = [
  dot("#fbf3dc", 50, 12, 5),
  shape("#bd3038", "M29 32c0-12 8-18 21-18s21 6 21 18z"),
  shape("#fbf3dc", "M27 29q23-7 46 0v8q-23-7-46 0z"),
  line("#d8cba6", 1, "M33 29v5M40 27.5v5M47 27v5M53 27v5M60 27.5v5M67 29v5"),
];
const turban = [
  shape("#2f4f96", "M27 47c-7-20 3-35 23-36 20 1 30 16 23 36-5-9-13-15-23-19-10 4-18 10-23 19z"),
  line("#6280c4", 1.1, "M50 28q8-7 16-9M44 23q6-6 14-9M27 37q7-8 17-14M56 27q11 3 17 11"),
];

const mustache = ([hair]) => both(shape(hair, "M50 56.5c-4-2.5-10-1-12 5 5 1.5 9 .5 12-1.5z"));
const beard = (color) => [
  shape(color[0], "M29 48c-1 18 8 30 21 30s22-12 21-30c-2 6-4 9-9 9H38c-5 0-7-3-9-9z"),
  line(color[1], 0.9, "M42 70l1 3M50 71v4M58 70l-1 3"),
];

const roundGlasses = (frame) => [
  both(
    faint(0.25, dot("#fff", 41, 47, 6.6)),
    ring(frame, 1.6, 41, 47, 6.8),
    line(frame, 1.4, "M34 46l-4-1.5"),
  ),
  line(frame, 1.5, "M48 46q2-1.5 4 0"),
];
const squareGlasses = (frame) =>
  both(
    line(
      frame,
      1.7,
      "M35 42.5h11q1.5 0 1.5 2v3q0 5-5 5h-4q-5 0-5-5v-3q0-2 1.5-2zM48 45.5h2M33 45l-3-1",
    ),
  );
const catEyeGlasses = (frame) =>
  both(line(frame, 1.8, "M31.5 41.5q9 0 15 2.5c3 9-13 13-13.5 1zM47 45.5h3"));
const earrings = (color) => both(dot(color, 28.5, 55.5, 2.2));
const hoops = both(ring("#e2ab2e", 1.3, 28, 58, 3.6));

const neckline = ([, shadow]) => shape(shadow, "M41 76q9 14 18 0z");
const sweater = (cloth) => (skin) => [
  shape(cloth, SHOULDERS),
  faint(0.35, line("#fff", 3, "M39 78q11 14 22 0")),
  neckline(skin),
];
const pearls = (cloth) => (skin) => [
  shape(cloth, SHOULDERS),
  neckline(skin),
  along(50, 76, 11.5, 9.5, 15, 165, 8).map(([x, y]) => dot("#fffaf0", x, y, 1.9)),
];
const collar = (cloth, trim, pattern) => (skin) => [
  shape(cloth, SHOULDERS),
  pattern,
  neckline(skin),
  both(shape(trim, "M41 74l9 9-7 5-7-10z")),
];
const plaid = (cloth, trim) =>
  collar(cloth, trim, faint(0.3, line("#000", 3, "M29 82v12M39 80v14M61 80v14M71 82v12M23 87h54")));
const bowTie = (cloth, tie) => (skin) => [
  collar(cloth, "#fff")(skin),
  both(shape(tie, "M50 83l-8-4v9z")),
  dot(tie, 50, 83.3, 2),
];

function person({ on, skin, hair, style, wears, extras, whiskers, lips, grin, young, hat }) {
  const [flesh, shadow] = skin;
  const [behind, over] = style(hair);
  const mouth = lips ?? "#7b3530";
  const brow = [WHITE, SILVER, BLOND].includes(hair) ? hair[1] : hair[0];
  return portrait(
    on,
    behind,
    box(shadow, 41.5, 62, 17, 18),
    wears(skin),
    both(oval(flesh, 28.5, 49, 3.8, 5.2), line(shadow, 1, "M28.5 47q-2 2 0 4")),
    shape(flesh, HEAD),
    faint(0.22, both(oval("#e8504a", 37, 55.5, 4.6, 3.4))),
    !young && [
      both(line(shadow, 0.9, "M36 47l-2.5-.8M36 49l-2.2 1M42.5 56q-3 2.5-3 6")),
      line(shadow, 0.9, "M43 34.5q7-1.8 14 0"),
    ],
    whiskers === beard && beard(hair),
    both(
      oval(INK, 41.3, 47, 2, 2.4),
      dot("#fff", 42, 46.2, 0.65),
      line(brow, whiskers ? 2.2 : 1.5, "M37 40.5q4-2.8 8-.8"),
    ),
    line(shadow, 1.5, "M47 54q3 2.8 6 0"),
    grin
      ? [
          shape(mouth, "M42 59.5q8 2 16 0c-1 10-15 10-16 0z"),
          shape("#fff", "M43.5 60.7q6.5 1.5 13 0-1 3-6.5 3t-6.5-3z"),
        ]
      : line(mouth, lips ? 2.2 : 1.7, whiskers ? "M45 63q5 3.5 10 0" : "M43 60.5q7 6 14 0"),
    whiskers && mustache(whiskers === beard ? [hair === BLACK ? hair[0] : hair[1]] : hair),
    over,
    hat,
    extras,
  );
}

const ROSE = "#c2404f";
const WINE = "#7d1f33";

// prettier-ignore
export const people = [
  { on: LILAC, skin: FAIR, hair: WHITE, style: curls, wears: pearls("#6a3f94"), lips: ROSE, extras: roundGlasses("#a0522d") },
  { on: SKY, skin: ROSY, hair: WHITE, style: bald, wears: plaid("#b8323a", "#8c2129"), whiskers: mustache, extras: squareGlasses(INK) },
  { on: BUTTER, skin: DEEP, hair: SILVER, style: curls, wears: sweater("#1f7a78"), lips: WINE, grin: true, extras: hoops },
  { on: BUTTER, skin: ROSY, hair: SILVER, style: crop, wears: plaid("#3d6ea8", "#2b5180"), grin: true, hat: ballCap("#2f7d43", "#1f5a2f") },
  { on: TEAL, skin: FAIR, hair: SILVER, style: bob, wears: collar("#c9485b", "#fff"), lips: ROSE, grin: true },
  { on: SAGE, skin: DEEP, hair: SILVER, style: crop, wears: sweater("#b5532a"), whiskers: beard, grin: true },
  { on: CORAL, skin: TAN, hair: GRAY, style: bun, wears: pearls("#27497f"), lips: ROSE, extras: earrings("#fffaf0") },
  { on: TEAL, skin: FAIR, hair: WHITE, style: sidePart, wears: bowTie("#2d3f66", "#c8202f"), extras: roundGlasses(INK) },
  { on: SAGE, skin: FAIR, hair: AUBURN, style: curls, wears: sweater("#2c5f8f"), lips: ROSE, grin: true, extras: catEyeGlasses("#1c5c5a") },
  { on: SKY, skin: BROWN, hair: GRAY, style: sidePart, wears: collar("#f6efdd", "#fff"), whiskers: mustache, grin: true },
  { on: SKY, skin: ROSY, hair: WHITE, style: bob, wears: collar("#4c8c55", "#fbf3dc"), lips: ROSE, hat: sunHat },
  { on: CORAL, skin: FAIR, hair: WHITE, style: crop, wears: sweater("#3b5f49"), whiskers: beard, hat: flatCap },
  { on: BUTTER, skin: TAN, hair: BLACK, style: bob, wears: pearls("#b8323a"), lips: ROSE, extras: roundGlasses("#8a4b2a") },
  { on: LILAC, skin: DEEP, hair: WHITE, style: bald, wears: bowTie("#4a4f5c", "#e9b23c"), grin: true, extras: squareGlasses("#f0d28a") },
  { on: CORAL, skin: ROSY, hair: WHITE, style: pixie, wears: sweater("#2a7c9b"), lips: ROSE, grin: true, extras: [squareGlasses("#9c2440"), earrings("#2a7c9b")] },
  { on: BUTTER, skin: BROWN, hair: SILVER, style: crop, wears: collar("#7b3148", "#fff"), whiskers: beard, hat: turban },
  { on: TEAL, skin: BROWN, hair: GRAY, style: braids, wears: sweater("#a8402c"), lips: WINE },
  { on: SKY, skin: FAIR, hair: CHESTNUT, style: crop, wears: plaid("#3f7350", "#2b5238"), whiskers: beard, grin: true, young: true, hat: knitCap },
  { on: LILAC, skin: ROSY, hair: BLOND, style: long, wears: sweater("#2f6d62"), lips: ROSE, grin: true, young: true },
  { on: SAGE, skin: TAN, hair: BLACK, style: scarf("#8c3f74", "#b46d9e"), wears: sweater("#40406b"), lips: ROSE, young: true },
].map(person);

// These have no background, so that the page can tint them.
export const placeholders = {
  plain: portrait(
    null,
    shape("#fff8e8", "M18 100c0-18 12-27 32-27s32 9 32 27z"),
    dot("#fff8e8", 50, 44, 25),
    faint(0.25, both(oval("#e8704a", 35, 51, 4.6, 3.4))),
    both(oval("#5a4636", 41, 42, 2.5, 3.1)),
    line("#5a4636", 2.4, "M41 53q9 9 18 0"),
  ),
  open: portrait(null, line("#6b5d42", 5, "M50 33v30M35 48h30")),
};
