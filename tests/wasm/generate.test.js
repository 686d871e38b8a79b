import { load } from "cornice";
import { expect, test } from "vitest";
import { cornice as command } from "../cli/cornice.js";

const cornice = await load();
const maze = { rules: "maze", width: 9, height: 9 };
const styles = ["winding", "unbiased", "braided", "rooms", "scattered"];

function nativePuzzle({ width, height, ...options }) {
  const flags = Object.entries({ ...options, size: `${width}x${height}`, format: "text" }).flatMap(
    ([name, value]) => (value === true ? [`--${name}`] : [`--${name}`, `${value}`]),
  );
  return cornice.read(command(["generate", ...flags]).stdout)[0];
}

test.each([
  ...styles.map((style) => ({ rules: "maze", width: 70, height: 70, seed: 2 ** 32 - 1, style })),
  ...styles.map((style) => ({ rules: "maze", width: 13, height: 40, seed: 0, style })),
  { rules: "maze", width: 39, height: 39, seed: 3, confound: true },
  { rules: "curling", width: 8, height: 8, seed: 4, throws: 6, unique: true },
  { rules: "curling", width: 7, height: 5, seed: 5 },
  { rules: "ice", width: 9, height: 8, seed: 6, throws: 7, unique: true },
  { rules: "ice", width: 7, height: 7, seed: 7, throws: 5, kinds: ["portal", "gem"] },
  { rules: "terrain", width: 30, height: 20, seed: 8, diagonals: "octile" },
  { rules: "terrain", width: 15, height: 15, seed: 9, keys: 3 },
])("the module and the command make the same puzzle of %j", (options) => {
  expect(cornice.generate(options)).toStrictEqual(nativePuzzle(options));
});

test("an option that is null is left out", () => {
  const blank = { seed: null, style: null, confound: null, throws: null, unique: null };
  const usual = cornice.generate({ ...maze, seed: 1, style: "winding" });
  expect(cornice.generate({ ...maze, ...blank })).toStrictEqual(usual);
});

test.each([
  [null, "options must be an object"],
  [{ width: 9, height: 9 }, "rules must be one of"],
  [{ ...maze, width: "9" }, "width must be a whole number"],
  [{ ...maze, seed: -1 }, "seed must be a whole number from 0 to 4294967295"],
  [{ ...maze, seed: 2 ** 32 }, "seed must be"],
  [{ ...maze, seed: 1.5 }, "seed must be"],
  [{ ...maze, style: "twisty" }, 'style must be one of "winding"'],
  [{ ...maze, confound: 1 }, "confound must be true or false"],
  [{ ...maze, rules: "ice", throws: 2.5 }, "throws must be a whole number"],
  [{ ...maze, rules: "ice", unique: "yes" }, "unique must be true or false"],
  [{ ...maze, throws: 4 }, "throws does not apply to maze"],
])("generate refuses %j", (options, why) => {
  expect(() => cornice.generate(options)).toThrow(why);
});

test("a search that runs out of time throws, and gives no other par", () => {
  const options = { rules: "curling", width: 20, height: 20, throws: 15 };
  expect(() => cornice.generate(options, { timeLimit: 0 })).toThrow("stopped");
});
