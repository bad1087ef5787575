import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";

const FOLDER = new URL("../static/css/", import.meta.url);

// A browser from 2023 drops the whole declaration or rule that has one of these.
const TOO_NEW = {
  "alternative text in content": /content:[^;]*["')] *\/ *["']/,
  "light-dark()": /light-dark\(/,
  "a relative color": /\(\s*from /,
  "@scope": /@scope/,
  "a style query": /@container[^{]*style\(/,
  "anchor positioning": /anchor-name|position-anchor/,
  "round(), mod(), rem(), abs() or sign()": /(?<![\w.-])(round|mod|rem|abs|sign)\(/,
};

test("no style needs a browser newer than 2023", () => {
  const names = readdirSync(FOLDER, { recursive: true }).filter((name) => name.endsWith(".css"));
  assert.ok(names.includes("fair.css"));
  for (const name of names) {
    const css = readFileSync(new URL(name, FOLDER), "utf8").replace(/\/\*.*?\*\//gs, "");
    for (const [feature, pattern] of Object.entries(TOO_NEW))
      assert.ok(!pattern.test(css), `${name} uses ${feature}`);
  }
});
