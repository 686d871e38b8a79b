// Every limit from both sides: through the command, under caps, and through the JavaScript API.

import { load } from "cornice";
import { describe, expect, test } from "vitest";
import { png } from "../cli/png.js";
import { blank, endlessPuzzle } from "../wasm/boards.js";
import { built, capped, MIB, textOf, tinyMazes } from "./scale/support.js";
import { folderWith, ROOT, run } from "./support.js";

const cornice = await load();
const deepRink = cornice.write([endlessPuzzle()], "text");
const padded = (text, bytes) => text.padEnd(bytes, " ");

function expectRefusal(done, message) {
  expect(done).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
}

function fullLinks(extraSquares) {
  const links = Array(4).fill(cornice.write([blank(4096, 4096)], "link"));
  if (extraSquares) links.push(cornice.write([blank(1 + extraSquares, 1)], "link"));
  return links.join("\n");
}

const named = (length) => textOf("maze", 2, 1, { header: `name: "${"🥌".repeat(length)}"\n` });
const limited = (throws) => textOf("curling", 2, 1, { header: `max-throws: ${throws}\n` });

const sides = Object.entries({ maze: 4096, ice: 4096, curling: 64 }).flatMap(([rules, side]) => [
  [`${rules} width`, (past) => textOf(rules, side + past, side), `limit of ${side} x ${side}`],
  [`${rules} height`, (past) => textOf(rules, side, side + past), `limit of ${side} x ${side}`],
]);

// Each input is at the limit for 0, and just past it for 1.
describe.each([
  ...sides,
  ["the least board", (past) => `1\n${2 - past} 1\n${"SE".slice(past)}\n`, "no room"],
  ["an input's bytes", (past) => padded(tinyMazes(1), 64 * MIB + past), "limit of 64 MiB"],
  ["boards in judge input", (past) => tinyMazes(1e6 + past), "limit of 1000000 boards"],
  ["squares in links", fullLinks, "limit of 67108864 squares"],
  ["a name's length", (past) => named(100 + past), "limit of 100 characters"],
  ["the highest throw limit", (past) => limited(9999 + past), "from 1 to 9999"],
  ["the lowest throw limit", (past) => limited(1 - past), "from 1 to 9999"],
])("%s", (_, inputOf, message) => {
  test("through the command", () => {
    expect(capped(["solve"], { input: inputOf(0) })).toMatchObject({ status: 0, stderr: "" });
    expectRefusal(capped(["solve"], { input: inputOf(1) }), message);
  });

  test("through JavaScript", () => {
    expect(() => cornice.read(inputOf(1))).toThrow(message);
    const last = cornice.read(inputOf(0)).at(-1);
    expect(cornice.solve(last).routes.shortest.outcome).toMatch(/solved|impossible/);
  });
});

test.each([
  ["a judge board", "1\n2000000000 2000000000\nSE\n", "limit of 4096"],
  ["a text board", "cornice 1\nrules: ice\nsize: 99999x99999\nSE\n", "limit of 4096"],
  ["a count of mazes", "2000000000\n2 1\nSE\n", "promises 2000000000"],
  ["a picture", png([[[0]]], { size: [100_000, 100_000] }), "limit"],
])("nothing is allocated for the size that %s claims", (_, input, message) => {
  const cwd = folderWith({ input });
  expectRefusal(capped(["solve", "input"], { cwd, mib: 48, seconds: 1 }), message);
});

test("an endless input is refused", () => {
  expectRefusal(capped(["solve", "/dev/zero"]), "limit of 64 MiB");
});

test("a checked output may have 64 MiB", () => {
  const cwd = folderWith({ input: tinyMazes(1) });
  const check = (bytes) => capped(["check", "input", "-"], { cwd, input: padded("2 2 2", bytes) });
  expect(check(64 * MIB).status).toBe(0);
  expectRefusal(check(64 * MIB + 1), "limit of 64 MiB");

  const puzzles = cornice.read(tinyMazes(1));
  expect(cornice.check(puzzles, padded("2 2 2", 64 * MIB)).differences).toEqual([]);
  expect(() => cornice.check(puzzles, padded("2 2 2", 64 * MIB + 1))).toThrow("limit of 64 MiB");
});

test("the longest link, of a largest board of noise, reads back", () => {
  let state = 1;
  const squareAt = () => {
    state = (state * 48271) % 2147483647;
    return state & 1024 ? "#" : ".";
  };
  const input = textOf("maze", 4096, 4096, { squareAt });
  const link = capped(["convert", "--format", "link"], { input }).stdout;
  expect(link.length).toBeLessThan(3 * MIB);
  expect(capped(["convert", "--format", "text"], { input: link }).stdout === input).toBe(true);
  expect(cornice.write(cornice.read(link), "text") === input).toBe(true);
});

test.each([
  ["side", [16_384, 512], [16_385, 512], 32],
  ["area", [8000, 5000], [8000, 5001], 40],
])("a picture's %s", (_, [width, height], past, pixels) => {
  // A frame round rows of pillars.
  const inFrame = (at, length) => at < pixels || at >= length - pixels;
  const inPillar = (at) => at % (3 * pixels) < pixels;
  const rowOf = (isDark) => Array.from({ length: width }, (_, x) => [isDark(x) ? 0 : 1]);
  const frame = rowOf(() => true);
  const aisle = rowOf((x) => inFrame(x, width));
  const pillars = rowOf((x) => inFrame(x, width) || inPillar(x));
  const rows = Array.from({ length: height }, (_, y) =>
    inFrame(y, height) ? frame : inPillar(y) ? pillars : aisle,
  );
  const solve = (input) => capped(["solve", "--json", "--start=1,1", "--goal=2,2"], { input });
  const solution = JSON.parse(solve(png(rows, { depth: 1 })).stdout);
  expect(solution).toMatchObject({ width: width / pixels, height: height / pixels });
  expectRefusal(solve(png([[[0]]], { size: past })), "limit");
});

describe("generate", () => {
  const maze = { rules: "maze", width: 9, height: 9, seed: 1 };
  const flags = ({ width, height, ...rest }) =>
    Object.entries({ ...rest, size: `${width}x${height}` }).map(([name, it]) => `--${name}=${it}`);
  const command = (order) => capped(["generate", ...flags(order)], { seconds: 60 });

  test.each([
    [{ seed: 2 ** 32 - 1 }, { seed: 2 ** 32 }, "4294967295"],
    [{ seed: 0 }, { seed: -1 }, "4294967295"],
    [{ width: 4096, height: 4096 }, { width: 4097 }, "limit of 4096"],
    [{ width: 3, height: 3 }, { height: 2 }, "3 x 3"],
    [{ rules: "curling", width: 64, height: 64, throws: 3 }, { height: 65 }, "limit of 64"],
    [{ rules: "ice", width: 4096, height: 4096, throws: 3 }, { height: 4097 }, "limit of 4096"],
    [{ rules: "ice", throws: 1 }, { throws: 0 }, "from 1 to 9999"],
    [{ rules: "ice", throws: 1 }, { throws: 10_000 }, "from 1 to 9999"],
  ])("takes %j, and not %j", (within, past, message) => {
    const order = { ...maze, ...within };
    const made = command(order);
    expect(made.status).toBe(0);
    expect(Buffer.compare(cornice.read(made.stdout)[0].walls, cornice.generate(order).walls)).toBe(
      0,
    );
    expectRefusal(command({ ...order, ...past }), message);
    expect(() => cornice.generate({ ...order, ...past })).toThrow(message);
  });

  test.each([
    [{ width: 3, height: 3, count: 1e6 }, "from 1 to 1000000"],
    [{ width: 4096, height: 4096, count: 4 }, "limit of 67108864 squares"],
  ])("makes %j in one run, and no more", (within, message) => {
    expect(command({ ...maze, ...within }).status).toBe(0);
    expectRefusal(command({ ...maze, ...within, count: within.count + 1 }), message);
  });

  test("gives up on the highest par", () => {
    const done = command({ ...maze, rules: "ice", width: 128, height: 128, throws: 9999 });
    expect(done).toMatchObject({ status: 3, stderr: expect.stringMatching("nearest par") });
  });
});

describe("the search's memory cap", () => {
  const mostHeld = (job, cap, positions, input = deepRink) =>
    Number(run(ROOT, [built("memory"), job, cap, positions], { input }));
  const OUTSIDE_THE_CAP = MIB / 4;

  test("a deep search fills at least the memo's share of 256 MiB, and no more than all", () => {
    const held = mostHeld("solve", 256 * MIB, 40e6);
    console.log(`held ${held / MIB} MiB`);
    expect(held).toBeGreaterThan((3 / 8) * 256 * MIB);
    expect(held).toBeLessThan(256 * MIB);
  });

  test.each(["solve", "count", "check", "generate"])("%s heeds a small one", (job) => {
    for (const cap of [0, MIB, 8 * MIB]) {
      expect(mostHeld(job, cap, 3e6)).toBeLessThan(cap + OUTSIDE_THE_CAP);
    }
  });

  test("looking for a mistake takes little more, though one mistake is to have no limit", () => {
    const input = deepRink.replace("max-throws: none", "max-throws: 10");
    expect(mostHeld("check", 0, 1e9, input)).toBeLessThan(5 * MIB);
  });

  test("the command stays within it, and says when the system gives less", () => {
    const cwd = folderWith({ input: deepRink });
    const args = ["solve", "input", "--time-limit", "20"];
    const done = capped(args, { cwd, mib: 256 + 32, seconds: 30 });
    console.log(done.used);
    expect(done).toMatchObject({
      status: 3,
      stdout: "?\n",
      stderr: expect.stringMatching("of time"),
    });
    const starved = capped(args, { cwd, mib: 48 });
    expect(starved).toMatchObject({ status: 3, stderr: "cornice: stopped: out of memory\n" });
  });
});

test("WebAssembly that runs out of its 2 GiB says so, and works afterwards", () => {
  const puzzle = blank(4096, 4096);
  expect(() => cornice.write(Array(130).fill(puzzle), "text")).toThrow(/^out of memory$/);
  expect(cornice.solve(puzzle).routes.shortest.count).toBe(8191);
});
