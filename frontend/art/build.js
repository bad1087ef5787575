// Writes the cards' and the faces' pictures into static/img. README.md says how to run it.
import { mkdirSync, writeFileSync } from "node:fs";
import { optimize } from "svgo";
import { backs } from "./backs.js";
import { bots } from "./bots.js";
import { courts } from "./courts.js";
import { joker } from "./joker.js";
import { people, placeholders } from "./people.js";
import { pets } from "./pets.js";

/** @param {number} decimals How finely the points of a path are kept. */
function write(folder, pictures, decimals) {
  const directory = new URL(`../static/img/${folder}/`, import.meta.url);
  mkdirSync(directory, { recursive: true });
  const overrides = {
    convertPathData: { floatPrecision: decimals },
    convertTransform: { floatPrecision: 3 },
  };
  for (const [name, picture] of Object.entries(pictures)) {
    const plugins = [{ name: "preset-default", params: { overrides } }];
    const { data } = optimize(picture, { multipass: true, plugins });
    writeFileSync(new URL(`${name}.svg`, directory), data);
  }
}

// A player's choice is stored as its number, so the order of the faces must not change.
const numbered = Object.fromEntries([...people, ...pets].map((face, index) => [index + 1, face]));

write("courts", courts, 0);
write("courts", { BB: joker }, 1);
write("backs", backs, 1);
write("faces", { ...numbered, ...bots, ...placeholders }, 1);
