import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";

const script = `
  import { load } from "cornice";
  import { blank, drawn, endlessPuzzle } from "./boards.js";
  const cornice = await load();
  for (const greedy of [
    () => cornice.solve(endlessPuzzle()),
    () => cornice.solve({ ...blank(2048, 2048), rules: "ice" }),
    () => cornice.read(new Uint8Array(30 << 20)),
    () => cornice.write(Array(3).fill(blank(2048, 2048)), "text"),
  ]) {
    try {
      greedy();
    } catch (error) {
      console.log(error.code, error.message, cornice.solve(drawn("S.E")).routes.shortest.count);
    }
  }`;

test("a module that runs out of memory says so, and works afterwards", () => {
  const args = ["--wasm-max-mem-pages=320", "--input-type=module", "--eval", script];
  const done = spawnSync(process.execPath, args, { cwd: import.meta.dirname, encoding: "utf8" });
  expect(done).toMatchObject({ stdout: "out-of-memory out of memory 3\n".repeat(4), stderr: "" });
});
