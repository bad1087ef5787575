import { html } from "../../vendor/lit-html.js";

// Suits are drawn, because phones turn the suit characters into emoji.
/** @type {Record<string, string>} */
export const SUIT_PATHS = {
  H: "M50 96C38 76 4 57 4 30 4 15 15 5 28 5c10 0 18 6 22 16C54 11 62 5 72 5c13 0 24 10 24 25 0 27-34 46-46 66z",
  D: "M50 1Q68 28 90 50 68 72 50 99 32 72 10 50 32 28 50 1z",
  // A ring with a bar for no trump, and a star for the joker.
  N: "M50 3a47 47 0 1 0 0 94 47 47 0 0 0 0-94zm0 14a33 33 0 0 1 18 5L22 68a33 33 0 0 1 28-51zm28 15a33 33 0 0 1-46 46z",
  B: "M50 2l13 33 35 2-27 23 9 35-30-20-30 20 9-35L2 37l35-2z",
  S: "M50 1C38 21 6 38 6 60c0 12 9 20 20 20 8 0 15-4 20-11-1 13-5 22-14 29h36c-9-7-13-16-14-29 5 7 12 11 20 11 11 0 20-8 20-20C94 38 62 21 50 1z",
  C: "M50 2a21 21 0 0 0-13 38c2 2 1 4-2 3a21 21 0 1 0 11 25c-1 14-5 23-14 30h36c-9-7-13-16-14-30a21 21 0 1 0 11-25c-3 1-4-1-2-3A21 21 0 0 0 50 2z",
};

const ICONS = {
  menu: "M4 6h16M4 12h16M4 18h16",
  close: "M6 6l12 12M18 6L6 18",
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  first: "M17 5l-7 7 7 7M6 5v14",
  last: "M7 5l7 7-7 7M18 5v14",
  play: "M8 5l11 7-11 7z",
  pause: "M9 5v14M15 5v14",
  plus: "M12 5v14M5 12h14",
  hint: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6.5a6 6 0 0 1 12 0c0 3.5-3 4.5-3 6.5z",
  again: "M4 4v5h5M4.5 9A8 8 0 1 1 4 13",
  chat: "M5 4h14a2 2 0 0 1 2 2v9a2 2 0 0 1-2 2h-8l-5 4v-4H5a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2z",
  bot: "M7 8h10a3 3 0 0 1 3 3v5a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-5a3 3 0 0 1 3-3zM12 8V4M9 12.5v2M15 12.5v2",
};

/** @param {string} suit */
export const suitIcon = (suit) =>
  html`<svg class="suit" data-suit=${suit} viewBox="0 0 100 100" aria-hidden="true">
    <path d=${SUIT_PATHS[suit]} fill-rule=${suit === "N" ? "evenodd" : "nonzero"} />
  </svg>`;

/** @param {keyof typeof ICONS} name */
export const icon = (name) =>
  html`<svg class="glyph" viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[name]} /></svg>`;
