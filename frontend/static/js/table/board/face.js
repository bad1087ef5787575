import { html } from "../../vendor/lit-html.js";

/** The portraits that a person may pick from. */
export const FACES = Array.from({ length: 24 }, (_, index) => index + 1);

const BOTS = ["hazel", "otis", "mabel", "walt"];
const TINTS = 4;

/**
 * @typedef {object} Sitter
 * @property {string | null} [name] Chooses a bot's face.
 * @property {"bot" | "human" | "open"} [kind]
 * @property {number | null} [face] The portrait that a person picked.
 * @property {number | null} [player] Tints the plain face, so that two people who have it differ.
 */

/** @param {Sitter} sitter */
function portrait({ name, kind, face }) {
  if (kind === "open") return "open";
  if (kind === "bot") return BOTS.find((bot) => name?.toLowerCase().startsWith(bot)) ?? BOTS[1];
  return face ?? "plain";
}

/** A round portrait that fills its box. It is decoration, so put a name by it. @param {Sitter} sitter */
export const faceView = (sitter) =>
  html`<span
    class="face"
    data-portrait=${portrait(sitter)}
    data-tint=${(sitter.player ?? 0) % TINTS}
    aria-hidden="true"
  ></span>`;
