import { html } from "../../vendor/lit-html.js";

const DESCRIPTIONS = [
  "Woman with white curls and pearls",
  "Bald man with a white mustache",
  "Woman with silver curls and hoop earrings",
  "Man in a green ball cap",
  "Woman with a silver bob",
  "Man with a silver beard",
  "Woman with a gray bun",
  "Man with white hair and a red bow tie",
  "Woman with red curls and cat-eye glasses",
  "Man with a gray mustache",
  "Woman in a sun hat",
  "Bearded man in a flat cap",
  "Woman with black hair and round glasses",
  "Bald man with a gold bow tie",
  "Woman with short white hair and red glasses",
  "Man in a blue turban",
  "Woman with gray braids",
  "Young man in a knit cap",
  "Young woman with long blond hair",
  "Young woman in a headscarf",
  "Golden retriever",
  "Orange cat",
  "Beagle",
  "Cardinal",
];

/** The portraits that a person may pick from. */
export const FACES = DESCRIPTIONS.map((_, index) => index + 1);

/** What a portrait shows, for a screen reader. @param {number} face */
export const faceName = (face) => DESCRIPTIONS[face - 1];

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
