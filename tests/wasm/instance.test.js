import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { compile } from "../../wasm/binary.js";
import { instantiate } from "../../wasm/instance.js";
import { drawn, endlessPuzzle } from "./boards.js";

const instance = await instantiate(await compile());
const curling = drawn("#.S##E", { rules: "curling", maxThrows: 10 });

test("a module that cannot start rejects", async () => {
  await expect(instantiate({})).rejects.toThrow();
});

test("the glue has nothing that fails in an inline worker or upsets a bundler", () => {
  const glue = readFileSync(new URL("../../wasm/generated/glue.js", import.meta.url), "utf8");
  expect(glue).not.toMatch(/import\.meta|\bimport\(|\brequire\(|\beval\(|new Function/);
});

test("released links keep their spelling and their play flag", () => {
  const golden = readFileSync(new URL("../golden/links.txt", import.meta.url), "utf8");
  for (const line of golden.trim().split("\n")) {
    const [fragment, , , mode] = line.split(" ");
    const { puzzles, notes, play } = instance.read(fragment);
    expect({ notes, play }).toEqual({ notes: [], play: mode === "play" });
    expect(instance.write(puzzles, "link", { base: "", play })).toBe(`#${fragment}`);
  }
});

test("replay says what each move does", () => {
  const at = (x) => ({ x, y: 0 });
  expect(instance.replay(curling, "WEN")).toStrictEqual([
    { landing: "rests", from: at(2), to: at(1), broken: at(0), lane: 0 },
    { landing: "rests", from: at(1), to: at(2), broken: at(3), lane: 1 },
    { landing: "fallsOff", from: at(2), to: { x: 2, y: -1 }, broken: null, lane: 0 },
  ]);
  expect(instance.replay(curling, "E")).toMatchObject([{ landing: "refused" }]);
  expect(instance.replay(curling, "WEEE").at(-1)).toMatchObject({ landing: "arrives", to: at(5) });
  expect(() => instance.replay(curling, "up")).toThrow('W, N, E and S, not "up"');
});

test("judgeLine never prints -1 for a stopped search", () => {
  const line = (puzzle, options) => instance.judgeLine(instance.solve(puzzle, options));
  expect(line(drawn("#########/#.#.#.#.#/S.......E/#.#.#.#.#/#########"))).toBe("17 17 9");
  expect(line({ ...curling, maxThrows: 3 })).toBe("-1");
  expect(line(endlessPuzzle(), { timeLimit: 0 })).toBe("?");
  expect(() => instance.judgeLine({ routes: {} })).toThrow("routes.shortest must be an object");
});

test("losses lists what a format drops", () => {
  const named = [{ ...curling, name: "Bonspiel" }];
  expect(instance.losses(named, "judge")).toEqual([expect.stringContaining("name")]);
  expect(instance.losses(named, "text")).toEqual([]);
});

test("rules gives each rule set's limits", () => {
  expect(instance.rules()).toMatchObject({
    maze: { maxSide: 4096, defaultLimit: null },
    curling: { maxSide: 64, defaultLimit: 10 },
  });
});

test("onProgress hears of a long search, and stops it by throwing", () => {
  const onProgress = vi.fn(() => {
    throw new Error("enough");
  });
  expect(() => instance.solve(endlessPuzzle(), { onProgress })).toThrow("enough");
  expect(onProgress).toHaveBeenCalledOnce();
  expect(Object.keys(onProgress.mock.calls[0][0])).toEqual(["atLeast", "best", "positions"]);
  expect(instance.solve(curling).routes.shortest.count).toBe(4);
});
