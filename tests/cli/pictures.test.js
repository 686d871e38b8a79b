import { describe, expect, test } from "vitest";
import { cornice } from "./cornice.js";
import { png } from "./png.js";

const maze = ["#S#######", "#...#...#", "###.#.#.#", "#.....#.#", "#######E#"];

/** The maze at three pixels a square, in a margin of one square. */
function pixels(wall, open, margin = open) {
  return Array.from({ length: 21 }, (_, y) =>
    Array.from({ length: 33 }, (_, x) => {
      const square = maze[Math.floor(y / 3) - 1]?.[Math.floor(x / 3) - 1];
      return square === undefined ? margin : square === "#" ? wall : open;
    }),
  );
}

function expectMaze(file) {
  const run = cornice(["convert", "--format", "judge"], file);
  expect(run).toMatchObject({ status: 0, stdout: `1\n9 5\n${maze.join("\n")}\n` });
  expect(run.stderr).toContain("9 x 5 squares, with 3 pixels a square");
}

function expectRefusal(file, cause) {
  const run = cornice(["solve"], file);
  expect(run).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(cause) });
}

describe.each([false, true])("a PNG, interlaced: %s", (interlaced) => {
  test.each([1, 2, 4, 8, 16])("grey in %i bits", (depth) => {
    expectMaze(png(pixels([0], [2 ** depth - 1]), { depth, interlaced }));
  });

  test.each([1, 2, 4, 8])("a palette in %i bits, where black is transparent", (depth) => {
    const chunks = { PLTE: [0, 0, 0, 20, 30, 90], tRNS: [0] };
    expectMaze(png(pixels([1], [0]), { type: 3, depth, interlaced, chunks }));
  });

  test.each([8, 16])("colour, and a transparent margin, in %i bits", (depth) => {
    const full = 2 ** depth - 1;
    const encode = (type, ...tones) => png(pixels(...tones), { type, depth, interlaced });
    expectMaze(encode(2, [0, 0, full], [full, full, full]));
    expectMaze(encode(4, [0, full], [full, full], [0, 0]));
    expectMaze(encode(6, [0, 0, 0, full], [full, full, full, full], [0, 0, 0, 0]));
  });
});

test("a picture with no grid is read by pixels, as the advice says", () => {
  const inRing = (x, y) => Math.abs(Math.hypot(x - 50, y - 50) - 40) < 3;
  const shade = (x, y) => (inRing(x, y) ? 0 : Math.hypot(x - 50, y - 50) < 40 ? 254 : 205);
  const map = png(
    Array.from({ length: 100 }, (_, y) => Array.from({ length: 100 }, (_, x) => [shade(x, y)])),
  );
  expectRefusal(map, "add --from pixels");
  const solve = (...more) =>
    cornice(["solve", "--from", "pixels", "--rules", "terrain", ...more], map);
  expect(solve("--start", "30,50", "--goal", "60,55").stdout).toBe("35\n");
  const outside = ["--start", "0,0", "--goal", "5,0"];
  expect(solve(...outside)).toMatchObject({
    stdout: "5\n",
    stderr: expect.stringContaining("--wall grey"),
  });
  expect(solve(...outside, "--wall", "grey").stderr).toContain("is in a wall");
  expect(cornice(["solve", "--from", "pixels"], "S.E").stderr).toContain("needs a PNG");
});

test("a PNG that is cut short or damaged is refused", () => {
  const whole = png(pixels([0], [255]));
  for (let at = 4; at < whole.length; at += 5) {
    expectRefusal(whole.subarray(0, at), "cut short or damaged");
    expectRefusal(whole.with(at, whole[at] ^ 16), "cut short or damaged");
  }
  expectRefusal(png([[[0]]], { size: [6000, 6000] }), "cut short or damaged");
});

test("the size is checked before the pixels are decoded", () => {
  for (const side of [7000, 100_000, 2 ** 31 - 1]) {
    expectRefusal(png([[[0]]], { size: [side, side] }), "past the limit of 40 million pixels");
  }
});

test("other pictures get a message that says what is needed", () => {
  const shaded = pixels().map((row, y) => row.map((_, x) => [Math.round(6 * Math.hypot(x, y))]));
  expectRefusal(png(shaded), "Cornice needs a clean, upright drawing");
  expectRefusal(Buffer.from([0xff, 0xd8, 0xff, 0xe0]), "a JPEG picture: save it as PNG");
});
