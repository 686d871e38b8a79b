import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { load } from "../../wasm/index.js";
import { Engine } from "../../web/engine/engine.js";

const cornice = await load();
const { quick: library } = await Engine.start();
const lines = (text) => `${text.replaceAll("/", "\n")}\n`;

test.for([
  ["abc007c", "4 6/2 2/2 5/######/#.#..#/#...##/######", "5"],
  ["atc001a", "2 4/s#.g/...#", "Yes"],
  ["cses1193", "2 4/A#.B/...#", "YES/5/DRRUR"],
  ["acwing844", "2 4/0 0 1 0/1 0 0 0", "4"],
  ["boj2178", "2 4/1101/0111", "5"],
  ["p1746", "4/0100/0101/0001/1111/1 1 1 4", "7"],
  ["b3625", "2 4/..#./.#..", "No"],
  ["oj2753", "2 4/..#./#...", "5"],
  ["ybt1251", "2 4/@#.*/...#/0 0", "5"],
  ["ybt1256", "1/2 2/S#/#E", "oop!"],
  ["poj2312", "2 4/YBBT/ESRE/0 0", "5"],
  ["cf1598a", "1/4/0101/1010", "YES"],
  ["p1825", "5 6/######/#@A..=/######/#A.###/######", "6"],
  ["hdu1885", "1 6/g.*G.X//0 0", "Escape possible in 7 steps."],
  ["poj3009", "2 1/3 2/3 1/2 1 3/0 0", "1/-1"],
])("%s is read, solved and written", ([name, input, output]) => {
  const problem = cornice.problem(name);
  const puzzles = problem.read(lines(input));
  expect(problem.solve(puzzles)).toBe(lines(output));
  expect(problem.write(puzzles)).toBe(lines(input));
});

test.for([
  ["YES/2/RD", true],
  ["YES/2/DR", true],
  ["YES/2/RR", false],
  ["YES/4/RLRD", false],
  ["YES/3/RD", false],
  ["YES/2", false],
  ["NO", false],
])("a printed route is replayed: %s", ([output, right]) => {
  const problem = cornice.problem("cses1193");
  const { differences } = problem.check(problem.read(lines("2 2/A./.B")), lines(output));
  expect(differences.length === 0).toBe(right);
});

const GOLDEN = readFileSync("tests/golden/problem1.txt", "utf8");

test("a description of version 1 opens", () => {
  const problem = cornice.problem(GOLDEN);
  expect(problem.name).toBe("Swamp <b>walk</b>");
  expect(problem.solve(problem.read(lines("3 1 0 0 0 2/. ~ ./3 1 0 2 0 0/. x .")))).toBe(
    lines("It takes 4 s./stuck"),
  );
});

test.for([
  ["cornice problem 1", "cornice problem 2", 1, "problem-newer"],
  ["origin: 0", "origin: 2", 6, "problem-bad-value"],
  ["origin: 0", "colour: red", 6, "problem-unknown-field"],
  ["height: 1-9", "height: 1-1001", 7, "problem-bad-range"],
  ["wall: x", "wall: .", 10, "problem-symbol-twice"],
  ["{cost}", "{time}", 12, "problem-bad-placeholder"],
  ["{cost}", "{squares}", 12, "problem-clash"],
  [" {goal.column}", "", 4, "problem-field-missing"],
])("a description with %j as %j is refused on its line", ([right, wrong, line, code]) => {
  expect(() => cornice.problem(GOLDEN.replace(right, wrong))).toThrow(
    expect.objectContaining({ line, code }),
  );
});

test.for([
  ["2 4/s#.g/..#", 3, "problem-input-row"],
  ["2 4/s#.g/..?.", 3, "problem-input-symbol"],
  ["2 4/s#.g/..../5", 4, "problem-input-goes-on"],
  ["2 4/s#../....", 2, "problem-input-markers"],
])("the input %s is refused on its line", ([input, line, code]) => {
  expect(() => cornice.problem("atc001a").read(lines(input))).toThrow(
    expect.objectContaining({ line, code }),
  );
});

function proposed(input, output, said = {}) {
  const chosen = Object.entries(said).map(([key, value]) => ({ key, value }));
  const proposal = library.proposeProblem(lines(input), lines(output), { chosen });
  const asked = proposal.settings.filter(({ value }) => !value).map(({ key }) => key);
  return { ...proposal, asked };
}

const SIDES = { height: "2-30", width: "2-30" };

test.for([
  {
    input: "2/3 4/S.#./#.#E/#.../2 2/S#/#E",
    output: "6/impossible",
    said: SIDES,
    other: ["1/2 3/S../..E", "3"],
  },
  {
    input: "3 3/0 1 0/0 1 0/0 0 0/0 0 2 0",
    output: "7 squares",
    said: {
      ...SIDES,
      cases: "one",
      sides: "width height",
      diagonals: "none",
      promised: "no",
      "no-route": "0",
    },
    other: ["3 2/0 1 0/0 1 0/0 0 2 1", "0"],
  },
])("a problem is described from the sample $input", ({ input, output, said, other }) => {
  const first = proposed(input, output);
  expect(first.matches).toBe(true);
  expect(first.description).toBeUndefined();
  expect(first.asked).toEqual(
    expect.arrayContaining(
      Object.keys(said).filter((key) => key !== "no-route" && key !== "diagonals"),
    ),
  );
  const problem = cornice.problem(proposed(input, output, said).description);
  expect(problem.write(problem.read(lines(input)))).toBe(lines(input));
  expect(problem.solve(problem.read(lines(other[0])))).toBe(lines(other[1]));
});

test("limits that leave the sample out are refused", () => {
  const said = { ...SIDES, height: "100" };
  const { trouble } = proposed("2/3 4/S.#./#.#E/#.../2 2/S#/#E", "6/impossible", said);
  expect(trouble.code).toBe("sample-outside");
});

test("what may fit by chance is asked", () => {
  const rescue = "7 8/#.#####./#.a#..r./#..#x.../..#..#.#/#...##../.#....../........";
  expect(proposed(rescue, "13").asked).toEqual(expect.arrayContaining(["symbol x", "answer"]));
  expect(proposed("3 3/..#/#../...", "2").asked).toContain("diagonals");
});

test("a sample that no rules explain, or no layout, is told so", () => {
  expect(proposed("2 3/S../..E", "99")).toMatchObject({ matches: false, output: "3\n" });
  expect(proposed("6 3/....#./.....#/#@...#/0 0", "13").matches).toBe(false);
  expect(proposed("1 2 2/S./.E/0 0 0", "2").trouble.code).toBe("sample-unread");
});
