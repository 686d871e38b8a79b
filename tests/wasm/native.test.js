import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { load } from "cornice";
import { describe, expect, test } from "vitest";
import { seededPuzzles } from "./boards.js";

const cornice = await load();
const command = fileURLToPath(new URL("../../build/native/cornice", import.meta.url));

describe.each([
  ["mazes", seededPuzzles(200, 70, { name: "Crème 迷路" })],
  ["curling", seededPuzzles(200, 20, { rules: "curling", maxThrows: 10 })],
  ["curling with no limit", seededPuzzles(200, 7, { rules: "curling" })],
])("the module agrees with the native command on %s", (_, puzzles) => {
  const native = (...args) => {
    const options = { input: cornice.write(puzzles, "text"), encoding: "utf8", maxBuffer: 1 << 26 };
    return execFileSync(command, args, options).trimEnd().split("\n");
  };

  test("routes", () => {
    const printed = native("solve", "--json").map((line) => JSON.parse(line));
    expect(puzzles.map((puzzle) => cornice.solve(puzzle))).toStrictEqual(printed);
  });

  test("links", () => {
    const printed = native("convert", "--format", "link");
    expect(cornice.write(puzzles, "link").split("\n")).toEqual(printed);
  });
});
