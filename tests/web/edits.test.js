import { expect, test } from "vitest";
import { Engine } from "../../web/engine/engine.js";
import { Editor } from "../../web/model/editor.js";
import { flooded, isWall, OPEN, painted, squaresWith, WALL } from "../../web/model/edits.js";
import { contains, lineOfSquares, sameSquare } from "../../web/model/squares.js";
import {
  bordered,
  cleared,
  flippedAcross,
  flippedDown,
  inverted,
  resized,
  rotated,
} from "../../web/model/transforms.js";
import { newWorkspace } from "../../web/model/workspace.js";
import { Pen } from "../../web/ui/board/pen.js";
import { drawn, seeded } from "./boards.js";

const { quick: library } = await Engine.start();
const code = (symbol) => symbol.charCodeAt(0);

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
  expect([...painted(puzzle, squaresOf(puzzle), WALL).walls]).toEqual([0, 1, 0]);
  expect(puzzle).toEqual(blank(3, 1));
});

test("no resize loses a marker, doubles it or walls it in", () => {
  const squares = squaresOf({ width: 3, height: 3 });
  for (const start of squares) {
    for (const goal of squares.filter((square) => square !== start)) {
      const puzzle = painted({ ...blank(3, 3), start, goal }, squares, WALL);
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
  [
    "fill open",
    (puzzle) => flooded(puzzle, { x: 0, y: 1 }, WALL),
    "S.#./.#E./..#.",
    "S##./##E./###.",
  ],
  ["fill walls", (puzzle) => flooded(puzzle, { x: 2, y: 0 }, OPEN), "S##/#E#/#.#", "S../#E./#.."],
  ["turn arrows", rotated, "S>^/a.E", "aS/.v/E>"],
  ["mirror arrows", flippedAcross, "S>^E", "E^<S"],
  ["flip arrows", flippedDown, "S>^E", "S>vE"],
  ["invert round specials", inverted, "S#3.E", "S.3#E"],
  ["clear specials", cleared, "S#*E", "S..E"],
  ["cut off a special", (puzzle) => resized(puzzle, "right", -1, 5), "S.*E", "S.E"],
  [
    "fill rough ground",
    (puzzle) => flooded(puzzle, { x: 1, y: 0 }, code("5")),
    "S33/4.E",
    "S55/4.E",
  ],
])("%s", (_, edit, before, after) => {
  expect(edit(drawn(before), library.specials())).toStrictEqual(drawn(after));
});

const PORTALS = [..."WXYZ"].map(code);

test.each([
  ["a stroke covers walls and specials", code("3"), [1, 3], "S#*.E", "S333E"],
  ["a stroke from its own kind erases", code("3"), [1, 2], "S3#E", "S..E"],
  ["a wall replaces a special", WALL, [1], "S*E", "S#E"],
  ["a marker harms only where it lands", WALL, [0, 1, 2], "S34E", ".3SE"],
  ["a marker can be put back", WALL, [0, 1, 0], "S3E", "S3E"],
  ["a drag makes a pair", PORTALS, [1, 2, 3], "S...WWE", "SX.XWWE"],
  ["a tap gives a portal its twin", PORTALS, [1], "S.YE", "SYYE"],
  ["a tap removes a pair", PORTALS, [1], "SW.WE", "S...E"],
  ["a drag moves one end", PORTALS, [1, 2], "SW.WE", "S.WWE"],
  ["there is no fifth pair", PORTALS, [1], "S.WWXXYYZZE", "S.WWXXYYZZE"],
])("%s", (_, ink, xs, before, after) => {
  const editor = new Editor(newWorkspace([drawn(before)]));
  const pen = new Pen(editor, () => ink);
  pen.press({ x: xs[0], y: 0 });
  for (const x of xs) pen.moveTo({ x, y: 0 });
  pen.lift();
  expect(editor.settled.peek()).toStrictEqual(drawn(after));
});

test("a stroke stops at the limit on gems, and so does growing the board", () => {
  const board = { ...blank(64, 64), rules: "terrain", maxThrows: null, name: "" };
  const editor = new Editor(newWorkspace([board]), library.checkPuzzle);
  const pen = new Pen(editor, () => code("*"));
  pen.press({ x: 1, y: 1 });
  for (let x = 2; x < 20; x++) pen.moveTo({ x, y: 1 });
  pen.lift();
  expect(squaresWith(editor.settled.peek(), code("*"))).toHaveLength(12);
  expect(editor.refusal.peek().message).toContain("12");
  editor.resize("right", 1, 4096);
  expect(editor.settled.peek().width).toBe(64);
});

test("turning and mirroring change no answer", () => {
  const below = seeded(24);
  for (let round = 0; round < 120; round++) {
    const squares = Array.from({ length: 20 }, () => "......##37<>^vaA*"[below(17)]);
    for (const [row, symbol] of [..."SEWW"].entries()) squares[5 * row + below(5)] = symbol;
    const [rules, diagonals] = [["ice"], ["terrain"], ["terrain", "octile"]][round % 3];
    const puzzle = { ...drawn(squares.join("").match(/.{5}/g).join("/")), rules, diagonals };
    const count = (board) => library.solve(board).routes.shortest.count;
    for (const turn of [rotated, flippedAcross, flippedDown]) {
      expect(count(turn(puzzle, library.specials()))).toBe(count(puzzle));
    }
  }
});
