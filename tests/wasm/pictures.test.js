import { expect, test } from "vitest";
import { compile } from "../../wasm/binary.js";
import { instantiate } from "../../wasm/instance.js";
import { drawn } from "./boards.js";

const { checkPictureSize, preview } = await instantiate(await compile());
const maze = drawn("#S#####/#.....#/#.###.#/#...#.#/#####E#");

/** Four pixels a square: black walls, and transparent ground. */
function pixelsOf({ width, height, walls }) {
  const data = new Uint8ClampedArray(width * height * 64);
  for (let at = 0; at < data.length / 4; ++at) {
    const [x, y] = [at % (4 * width), Math.floor(at / (4 * width))];
    data[4 * at + 3] = 255 * walls[(y >> 2) * width + (x >> 2)];
  }
  return { width: 4 * width, height: 4 * height, data };
}

test("a picture gets the same kind of preview as text", () => {
  const seen = preview(pixelsOf(maze));
  expect([...Object.keys(seen), "block"]).toEqual(Object.keys(preview("S.#\n..E")));
  expect(seen).toMatchObject({
    puzzles: [maze],
    format: "picture",
    formats: [{ name: "picture", label: { message: "Picture" } }, { name: "pixels" }],
    symbols: [
      { symbol: "dark", meaning: "wall", count: 22 },
      { symbol: "light", meaning: "open", count: 13 },
    ],
    unplaced: [],
  });
  expect(seen.notes[0].message).toContain("4 pixels a square");
});

test("the user can choose the rules and which tone is wall", () => {
  const negative = pixelsOf({ ...maze, walls: maze.walls.map((wall) => 1 - wall) });
  for (const legend of [{ light: "wall" }, { dark: "open" }, { dark: "open", light: "wall" }]) {
    const { puzzles } = preview(negative, { rules: "ice", legend });
    expect(puzzles).toEqual([{ ...maze, rules: "ice" }]);
  }
  const { problem } = preview(negative, { legend: { dark: "wall", light: "wall" } });
  expect(problem.message).toContain("one of dark and light must be wall");
});

test("a closed maze has stand-ins for its markers", () => {
  const closed = drawn("#######/#S....#/#.###.#/#...#E#/#######");
  expect(preview(pixelsOf(closed))).toMatchObject({
    puzzles: [closed],
    unplaced: ["start", "goal"],
  });
});

test("a picture with no grid has a problem, and still its symbols", () => {
  const seen = preview({ width: 9, height: 9, data: new Uint8ClampedArray(324) });
  expect(seen).toMatchObject({ puzzles: [], symbols: [{ symbol: "dark" }, { symbol: "light" }] });
  expect(seen.problem.message).toContain("Cornice needs a clean, upright drawing");
});

test("a size past the limit, or pixels that do not match it, throw", () => {
  const data = new Uint8ClampedArray(4);
  expect(checkPictureSize(8000, 5000)).toBeUndefined();
  expect(() => checkPictureSize(8000, 5001)).toThrow("past the limit");
  expect(() => checkPictureSize(0, 5)).toThrow("empty");
  expect(() => preview({ width: 1e5, height: 1e5, data })).toThrow("past the limit");
  expect(() => preview({ width: 2, height: 2, data })).toThrow("data must have the length");
  expect(() => preview({ width: 1, height: 1, data: [0, 0, 0, 0] })).toThrow("data");
});
