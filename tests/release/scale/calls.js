// Usage: node --expose-gc calls.js CALLS [getters]
//
// Makes mixed calls, sound and unsound, and prints what is held after each fifth of them.

import { registerHooks } from "node:module";
import { drawn, endlessPuzzle, seededPuzzles } from "../../wasm/boards.js";

// Embind's handles and the allocator are private to the glue.
const probe = `
  globalThis.starts = (globalThis.starts ?? 0) + 1;
  globalThis.probe = () => {
    const heapTop = _malloc(2 ** 21);
    _free(heapTop);
    const handles = emval_handles.length / 2 - emval_freelist.length;
    return { handles, heapTop, memory: wasmMemory.buffer.byteLength };
  };`;
registerHooks({
  load(url, context, next) {
    const loaded = next(url, context);
    if (!url.endsWith("/glue.js")) return loaded;
    return { ...loaded, source: `${loaded.source}`.replace("var emval_handles=", `${probe}$&`) };
  },
});
const cornice = await (await import("cornice")).load();

const puzzles = ["maze", "curling", "ice"].flatMap((rules) =>
  seededPuzzles(33, 16, { rules, maxThrows: rules === "curling" ? 10 : null, name: "Crème" }),
);
const touching = drawn("S#E", { rules: "curling", maxThrows: 10 });
const endless = endlessPuzzle();

const sound = [
  (puzzle) => cornice.solve(puzzle),
  (puzzle) => cornice.read(cornice.write([puzzle], "link")),
  (puzzle) => cornice.read(Buffer.from(cornice.write([puzzle, puzzle], "text"))),
  (puzzle) => cornice.write([puzzle], "judge"),
  (puzzle) => cornice.write([puzzle], "svg"),
  (puzzle) => cornice.check([puzzle], "1 2 3 4"),
  (_, seed) => cornice.generate({ rules: "maze", width: 15, height: 9, seed }),
  (puzzle, call) => (call % 10 ? cornice.solve(puzzle) : cornice.check([touching], "2")),
  (puzzle, call) => cornice.solve(call % 100 ? puzzle : endless, { timeLimit: 0 }),
];
const unsound = [
  (puzzle) => cornice.solve({ ...puzzle, width: NaN }),
  (puzzle) => cornice.solve({ ...puzzle, walls: puzzle.walls.map(() => 2) }),
  (puzzle) => cornice.write([puzzle, { ...puzzle, name: "\0" }], "text"),
  (puzzle) => cornice.write([puzzle], "link", { bass: "" }),
  (puzzle) => cornice.read(cornice.write([puzzle], "link").slice(0, -1)),
  (puzzle) => cornice.read(`${cornice.write([puzzle], "text")}S`),
  (puzzle) => cornice.check([puzzle], 7),
  (_, seed) => cornice.generate({ rules: "maze", width: 2, height: 2, seed }),
];
if (process.argv[3] === "getters") {
  const get = () => {
    throw new Error("no name");
  };
  const nameless = (puzzle) => Object.defineProperty({ ...puzzle }, "name", { get });
  unsound.push((puzzle) => cornice.write([puzzle, nameless(puzzle)], "text"));
  sound.push(sound[0]);
}

const calls = Number(process.argv[2]);
const samples = [];
let refusals = 0;
const actions = [...sound, ...unsound];
for (let call = 1; call <= calls; call++) {
  const action = actions[call % actions.length];
  try {
    action(puzzles[call % puzzles.length], call);
  } catch (error) {
    if (sound.includes(action)) throw error;
    refusals++;
  }
  if (call % (calls / 5) !== 0) continue;
  cornice.solve(touching);
  await new Promise(setImmediate);
  gc();
  gc();
  const { heapUsed, external } = process.memoryUsage();
  samples.push({ ...globalThis.probe(), heapUsed, external, starts: globalThis.starts, refusals });
}
console.log(JSON.stringify(samples));
