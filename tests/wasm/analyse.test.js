import { load } from "cornice";
import { expect, test } from "vitest";
import { drawn } from "../web/boards.js";

const cornice = await load();

test("analyse gives the best solutions, and the answer with each square changed", () => {
  expect(cornice.analyse(drawn("S.#/..E"))).toStrictEqual({
    solutions: ["ESE", "SEE"],
    toggled: Int32Array.of(0, 4, 4, 4, -1, 0),
  });
});

test("a route past the throw limit is none", () => {
  const puzzle = { ...drawn("S.##E"), rules: "curling", maxThrows: 2 };
  expect(cornice.analyse(puzzle)).toStrictEqual({
    solutions: [],
    toggled: Int32Array.of(0, -1, 2, 2, 0),
  });
});

test("what there is no time for is -2", () => {
  const maze = cornice.generate({ rules: "maze", width: 301, height: 301 });
  const { toggled } = cornice.analyse(maze, { timeLimit: 0 });
  expect(toggled.filter((count) => count === -2)).toHaveLength(301 * 301 - 2);
});

test("analyse refuses a wrong argument", () => {
  expect(() => cornice.analyse(drawn("S.E"), { timeLimit: -1 })).toThrow("timeLimit");
  expect(() => cornice.analyse({ ...drawn("S.E"), width: 4 })).toThrow("walls");
});
