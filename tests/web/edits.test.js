import { expect, test } from "vitest";
import { flooded, isWall, painted } from "../../web/model/edits.js";
import { contains, lineOfSquares, sameSquare } from "../../web/model/squares.js";
import {
  bordered,
  flippedAcross,
  flippedDown,
  inverted,
  resized,
  rotated,
} from "../../web/model/transforms.js";
import { drawn } from "./boards.js";

const EDGES = ["left", "top", "right", "bottom"];

const blank = (width, height) => ({
  width,
  height,
  walls: new Uint8Array(width * height),
  start: { x: 0, y: 0 },
  goal: { x: width - 1, y: height - 1 },
});

const squaresOf = ({ width, height }) =>
  Array.from({ length: width * height }, (_, at) => ({ x: at % width, y: Math.floor(at / width) }));

test("a line joins its ends, side to side, in the fewest squares", () => {
  const from = { x: 3, y: 4 };
  for (const to of squaresOf({ width: 8, height: 9 })) {
    const line = [...lineOfSquares(from, to)];
    expect([line[0], line.at(-1)]).toEqual([from, to]);
    expect(line).toHaveLength(Math.abs(to.x - from.x) + Math.abs(to.y - from.y) + 1);
  }
});

test("an edit leaves the puzzle that it was given alone", () => {
  const puzzle = blank(3, 1);
  expect([...painted(puzzle, squaresOf(puzzle), true).walls]).toEqual([0, 1, 0]);
  expect(puzzle).toEqual(blank(3, 1));
});

test("no resize loses a marker, doubles it or walls it in", () => {
  const squares = squaresOf({ width: 3, height: 3 });
  for (const start of squares) {
    for (const goal of squares.filter((square) => square !== start)) {
      const puzzle = painted({ ...blank(3, 3), start, goal }, squares, true);
      for (const { x, y } of squaresOf({ width: 4, height: 4 })) {
        const after = resized(resized(puzzle, EDGES[x], -2, 9), EDGES[y], -5, 9);
        expect(sameSquare(after.start, after.goal)).toBe(false);
        for (const marker of [after.start, after.goal]) {
          expect(contains(after, marker) && !isWall(after, marker)).toBe(true);
        }
      }
    }
  }
});

test.each([
  ["rotate", rotated, "S#./..E", ".S/.#/E."],
  ["flip across", flippedAcross, "S#./#.E", ".#S/E.#"],
  ["flip down", flippedDown, "S#./..E", "..E/S#."],
  ["invert", inverted, "S#./..E", "S.#/##E"],
  ["border", bordered, "S.E", "#####/#S.E#/#####"],
  ["grow left", (puzzle) => resized(puzzle, "left", 9, 5), "S#E", "..S#E"],
  ["cut the top", (puzzle) => resized(puzzle, "top", -1, 5), "S../##E", "S#E"],
  ["fill open", (puzzle) => flooded(puzzle, { x: 0, y: 1 }), "S.#./.#E./..#.", "S##./##E./###."],
  ["fill walls", (puzzle) => flooded(puzzle, { x: 2, y: 0 }), "S##/#E#/#.#", "S../#E./#.."],
])("%s", (_, edit, before, after) => {
  expect(edit(drawn(before))).toEqual(drawn(after));
});
