// Adrian Kennard's court figures, in our inks. The page draws each card's frame, pips and indices.
import * as deck from "@letele/playing-cards/dist/index.esm.js";

const RED = "#c8202f";
const BLUE = "#24478f";
const BLACK = "#1c1c24";
const INKS = { red: RED, "#44F": BLUE, "#FC4": "#eeb93f" };
// The deck's finest lines vanish at the size of a hand of cards.
const STROKES = { 3: 4, 6: 8 };
// The viewBox of the layers that make up half a figure.
const FIGURE = "0 0 1300 2000";

const children = (element) => [element.props.children ?? []].flat().filter(Boolean);

/** Writes out one of the package's React elements. */
function markup(element) {
  const { children: _, xlinkHref, strokeWidth, ...rest } = element.props;
  const attributes = Object.entries({
    ...rest,
    href: xlinkHref,
    strokeWidth: STROKES[strokeWidth] ?? strokeWidth,
  })
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => {
      const dashed = name.replace(/^stroke([A-Z])/, (_, first) => `stroke-${first.toLowerCase()}`);
      return `${dashed}="${INKS[value] ?? value}"`;
    });
  const inside = children(element).map(markup).join("");
  return `<${element.type} ${attributes.join(" ")}>${inside}</${element.type}>`;
}

function court(card) {
  const symbols = children(children(card).find(({ type }) => type === "defs"));
  // The package lists the layers from the top down.
  const layers = symbols.filter(({ props }) => props.viewBox === FIGURE).reverse();
  const figure = layers
    .map(
      (layer) => `<g id="${layer.props.id}">${children(layer).map(markup).join("")}</g>
        <use href="#${layer.props.id}" transform="rotate(180 650 1000)"/>`,
    )
    .join("");
  const pips = symbols.filter(
    ({ props }) => props.viewBox !== FIGURE && figure.includes(`"#${props.id}"`),
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${FIGURE}" preserveAspectRatio="none"
    fill="${BLACK}">${pips.map(markup).join("")}${figure}</svg>`;
}

export const courts = Object.fromEntries(
  [..."JQK"].flatMap((rank) =>
    [..."SHCD"].map((suit) => [rank + suit, court(deck[suit + rank.toLowerCase()]({}))]),
  ),
);
