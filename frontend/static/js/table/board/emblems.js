// The picture for each moment. css/board/moments.css colors and moves its parts.
/** @import {Kind} from "./moments.js" */
import { html, svg } from "../../vendor/lit-html.js";
import { SUIT_PATHS } from "./icons.js";

/** One layer of a picture. A whole <svg> can be moved without being painted again. @param {unknown} shapes */
const layer = (shapes, name = "") => html`<svg class=${name} viewBox="0 0 100 100">${shapes}</svg>`;

/** @param {string} suit */
const card = (suit) =>
  layer(
    svg`<rect class="paper" x="30" y="16" width="40" height="58" rx="5" />
      <path class="pip" data-suit=${suit} d=${SUIT_PATHS[suit]} fill-rule="evenodd"
        transform="translate(38 32) scale(.24)" />`,
    "fanned",
  );

const back = () =>
  layer(
    svg`<rect class="paper" x="30" y="18" width="40" height="58" rx="5" />
      <rect class="red" x="34" y="22" width="32" height="50" rx="2" />`,
    "tossed",
  );

const rays = () =>
  layer(svg`<circle class="ray" cx="50" cy="50" r="41" pathLength="32" />`, "rays");

/** @param {unknown} mark */
const chip = (mark) =>
  layer(
    svg`<circle class="team" cx="50" cy="50" r="42" />
      <circle class="notches" cx="50" cy="50" r="36" pathLength="16" />
      <circle class="paper" cx="50" cy="50" r="27" />${mark}`,
    "chip",
  );

/** @type {Record<Kind, (trump: string) => unknown>} */
const EMBLEMS = {
  point: () => chip(svg`<path class="line" d="M37 51l9 9 17-19" />`),
  march: (trump) => Array.from({ length: 5 }, () => card(trump)),
  euchre: () =>
    layer(
      svg`<path class="red" d="M50 2l9 17 17-9-1 19 20 2-11 16 14 13-19 6 5 19-19-4-6 17-12-15-16 12-2-19-20-1 10-16L3 47l18-8-6-18 19 2z" />
        <path class="line light" d="M50 33v21M50 67v1" />`,
      "stamp",
    ),
  loner: () => [
    rays(),
    layer(
      svg`<path class="team" d=${SUIT_PATHS.B} transform="translate(14 11) scale(.72)" />`,
      "prize",
    ),
  ],
  stopped: () =>
    layer(
      svg`<path class="team" d="M50 6q17 11 37 11c0 37-9 62-37 78C22 79 13 54 13 17q20 0 37-11z" />
        <path class="line" d="M33 46h34" />`,
      "stamp",
    ),
  passed: () => Array.from({ length: 3 }, back),
  won: () => [
    rays(),
    layer(
      svg`<path class="line thin" d="M31 27H19q0 20 16 22M69 27h12q0 20-16 22" />
        <path class="team" d="M30 18h40v18q0 19-15 23v11q10 2 11 12H34q1-10 11-12V59q-15-4-15-23z" />
        <path class="ink" d=${SUIT_PATHS.B} transform="translate(40 26) scale(.2)" />`,
      "prize",
    ),
  ],
  lost: () => [back(), back(), card("S")],
  tied: () => chip(svg`<path class="line" d="M38 43h24M38 57h24" />`),
};

/** @param {Kind} kind @param {string | null} trump */
export const emblemView = (kind, trump) =>
  html`<span class="emblem" aria-hidden="true">${EMBLEMS[kind](trump ?? "N")}</span>`;
