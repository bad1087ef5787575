// Which names look alike. The server does the same for its pages, in accounts/look_alikes.py.
import { BLANK, shownName } from "./names.js";
import groups from "./vendor/confusables.js";

/** What our own screens put after a name. By then, the digits 0 and 1 have become O and l. */
const OUR_ENDINGS = /(\((#?[2-9Ol]+|watching|you)\))+$/;

const prototypes = new Map(
  Object.entries(groups).flatMap(([prototype, alike]) => [...alike].map((c) => [c, prototype])),
);

/** The same for any two names that could be taken for each other. @param {string} name */
export function skeleton(name) {
  const characters = [...name.replace(BLANK, "").normalize("NFKD")];
  const plain = characters.map((character) => prototypes.get(character) ?? character).join("");
  return plain.normalize("NFKD").replace(BLANK, "").replace(OUR_ENDINGS, "");
}

/** What the screen says in place of a name, and so no name may pass for. */
const LABELS = ["You", "Open seat"].map(skeleton);

/** The names as they are shown together, with look-alikes numbered. @param {string[]} names */
export function toldApart(names) {
  const shown = names.map(shownName);
  const looks = shown.map(skeleton);
  return shown.map((name, at) => {
    const alike = [...looks.keys()].filter((other) => looks[other] === looks[at]);
    const clash = alike.length > 1 || LABELS.includes(looks[at]);
    return clash ? `${name} (${alike.indexOf(at) + 1})` : name;
  });
}
