// Cornice's public JavaScript API. docs/javascript.md describes it.

import { compile } from "./binary.js";
import { instantiate } from "./instance.js";

/** @typedef {import("./types.js").Puzzle} Puzzle */
/** @typedef {import("./types.js").Solution} Solution */
/** @typedef {import("./types.js").Verdict} Verdict */
/** @typedef {import("./types.js").GenerateOptions} GenerateOptions */
/** @typedef {import("./types.js").InputError} InputError */
/** @import { ReadOptions } from "./types.js" */

/** Starts the module. The functions that it gives are synchronous, and throw on bad input. */
export async function load() {
  const { check, generate, read, solve, write } = await instantiate(await compile());
  return {
    /** @type {(input: string | Uint8Array, options?: ReadOptions) => Puzzle[]} */
    read: (input, options) => read(input, options).puzzles,
    /** @type {(puzzle: Puzzle, options?: {timeLimit?: number}) => Solution} */
    solve,
    write,
    /** @type {(puzzles: Puzzle[], output: string | Uint8Array, options?: {timeLimit?: number}) => Verdict} */
    check,
    /** @type {(options: GenerateOptions, limits?: {timeLimit?: number}) => Puzzle} */
    generate,
  };
}
