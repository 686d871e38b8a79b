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
    { landing: "rests", from: at(2), to: at(1), broken: at(0), cost: 1, cleared: [at(0)] },
    { landing: "rests", from: at(1), to: at(2), broken: at(3), cost: 1, cleared: [at(3)] },
    { landing: "fallsOff", from: at(2), to: { x: 2, y: -1 }, broken: null, cost: 1 },
  ]);
  expect(instance.replay(curling, "E")).toMatchObject([{ landing: "refused" }]);
  expect(instance.replay(curling, "WEEE").at(-1)).toMatchObject({ landing: "arrives", to: at(5) });
  expect(() => instance.replay(curling, "up")).toThrow(/W, N, E and S, .* not "up"/);
});

test("judgeOutput never prints -1 for a stopped search", () => {
  const maze = drawn("#########/#.#.#.#.#/S.......E/#.#.#.#.#/#########");
  expect(instance.judgeOutput([maze, { ...curling, maxThrows: 3 }])).toBe("17 17 9\n-1\n");
  expect(instance.judgeOutput([endlessPuzzle()], { timeLimit: 0 })).toBe("?\n");
});

test("an answer has steps only where a move slides", () => {
  expect(instance.answer(curling).steps).toStrictEqual(instance.replay(curling, "WEEE"));
  expect(instance.answer(drawn("S.E"))).toMatchObject({
    routes: { left: { count: 3 } },
    steps: [],
  });
});

test("check gives the page its mistakes as messages, and an example", () => {
  const { verdict, example, right } = instance.check("3 1\n2 1 3\n0 0\n", "2");
  expect(verdict.mistakes[0].title).toMatchObject({ message: "throwing at a touching block" });
  expect(example.wrong.routes.shortest.count).toBe(2);
  expect(right.routes.shortest.outcome).toBe("impossible");
});

test("an error's arguments hold squares and other messages", () => {
  const args = expect.toSatisfy((all) => Object.values(all).some(({ x, y }) => x === 6 && y === 0));
  const outside = { ...curling, start: { x: 6, y: 0 } };
  expect(() => instance.solve(outside)).toThrow(expect.objectContaining({ args }));
  const found = { code: "argument-array", args: {}, message: "an array" };
  expect(() => instance.solve([])).toThrow(
    expect.objectContaining({ args: expect.objectContaining({ name: "puzzle", found }) }),
  );
});

test("wordings lists each code once, with its English", () => {
  const wordings = instance.wordings();
  expect(wordings).toContainEqual({ code: "out-of-memory", pattern: "out of memory" });
  const codes = wordings.map(({ code }) => code);
  expect(codes).toContain("doubtful-symbol");
  expect(codes).toEqual([...new Set(codes)]);
});

test("textOf decodes a file as the readers do", () => {
  expect(instance.textOf(Buffer.from("\ufeff迷路\n", "utf16le"))).toBe("迷路\n");
  expect(instance.textOf(Buffer.from("//\x95\\\nint", "latin1"))).toBe("//\ufffd\\\nint");
});

test("Embind writes a type for everything", () => {
  const types = readFileSync(new URL("../../wasm/generated/glue.d.ts", import.meta.url), "utf8");
  expect(types).toContain("solve(puzzle: PuzzleInput, options?: SolveOptions): Solution;");
  expect(types).not.toMatch(/\bany\b|\b_0:/);
  const names = types.match(/(?<=^export type )\w+/gm);
  expect(names).toEqual([...new Set(names)]);
});

test("every long search reports to the instance's listener", async () => {
  const listener = vi.fn();
  const watched = await instantiate(await compile(), () => listener);
  watched.answer(endlessPuzzle(), { timeLimit: 0 });
  expect(listener).toHaveBeenCalledWith(expect.objectContaining({ atLeast: expect.any(Number) }));
});

test("losses lists what a format drops", () => {
  const named = [{ ...curling, name: "Bonspiel" }];
  expect(instance.losses(named, "judge")).toMatchObject([
    { message: expect.stringContaining("name") },
  ]);
  expect(instance.losses(named, "text")).toEqual([]);
});

test("rules gives each rule set's limits", () => {
  expect(instance.rules()).toMatchObject({
    maze: { maxSide: 4096, defaultLimit: null },
    curling: { maxSide: 64, defaultLimit: 10, slides: true, routes: ["shortest"] },
  });
});
