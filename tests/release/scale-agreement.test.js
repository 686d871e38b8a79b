// A million boards against the plain solvers, and every twentieth through WebAssembly.

import { load } from "cornice";
import { expect, test } from "vitest";
import { built, COMMAND } from "./scale/support.js";
import { ROOT, run } from "./support.js";

const SAMPLE = 20;
const cornice = await load();

// The last column keeps a family from drifting to boards that prove little.
test.each([
  ["scattered mazes", 100_000, { solved: 50_000 }],
  ["made mazes", 50_000, { longest: 1000 }],
  ["scattered ice", 100_000, { solved: 40_000 }],
  ["scattered rinks", 400_000, { settled: 300_000, solved: 150_000 }],
  ["trial rinks", 50_000, { pastTen: 3000 }],
  ["long rinks", 285_000, { pastTen: 50_000, longest: 35 }],
  ["hard rinks", 12_000, { hard: 2000 }],
  ["generated rinks", 3000, { hard: 300, pastTen: 1500 }],
])("%s: no difference on %i boards", (family, boards, least) => {
  const [, tally, input] = run(ROOT, [built("boards"), family, boards, SAMPLE]).split(/^(.*)\n/);
  console.log(family, tally);
  const met = JSON.parse(tally);
  expect(met.boards).toBe(boards);
  for (const [what, count] of Object.entries(least)) expect(met[what], what).toBeGreaterThan(count);

  const native = run(ROOT, [COMMAND, "solve", "--json"], { input }).trimEnd().split("\n");
  const puzzles = cornice.read(input);
  expect(puzzles).toHaveLength(boards / SAMPLE);
  for (const [index, puzzle] of puzzles.entries()) {
    expect(cornice.solve(puzzle), `sample ${index}`).toStrictEqual(JSON.parse(native[index]));
  }
});

test.each([
  [4, 3],
  [3, 4],
  [7, 2],
])("the curling prunings: no difference on any board of %i x %i", (width, height) => {
  const squares = width * height;
  const boards = squares * (squares - 1) * 2 ** (squares - 2);
  expect(Number(run(ROOT, [built("prunings"), width, height]))).toBe(boards);
});

test.each([
  [6, 6, 50_000],
  [9, 7, 10_000],
  [18, 11, 3000],
])("the curling prunings: no difference at %i x %i, on %i boards", (width, height, boards) => {
  expect(Number(run(ROOT, [built("prunings"), width, height, boards]))).toBe(boards);
});
