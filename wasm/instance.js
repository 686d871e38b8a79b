// Internal: everything that the page needs of the module. index.js is the public part.

import startGlue from "./generated/glue.js";

/** @import { Hand, Textbook, Walk, Wave } from "./recordings.js" */
/** @import { Choices, GenerateOptions, Example, Pixels, Preview, Verdict } from "./types.js" */
/** @import { Format, Progress, Puzzle, Reading, ReadOptions, Rules } from "./types.js" */
/** @import { RuleTraits, Solution, SolveOptions, Step, WriteOptions } from "./types.js" */
/** @import { Hint, Turn } from "./types.js" */

/** @typedef {Awaited<ReturnType<typeof instantiate>>} Instance */
/** @typedef {Awaited<ReturnType<typeof startGlue>>} Bindings */

/**
 * Starts a compiled module, with a memory of its own.
 * @param {WebAssembly.Module} module
 */
export async function instantiate(module) {
  const call = callerOf(module);
  return {
    /** @type {(input: string | Uint8Array, options?: ReadOptions) => Reading} */
    read: (input, options = {}) => call("read", input, options),

    /**
     * Finds the grid in a decoded picture. A picture that shows none gets a `problem`.
     * @type {(pixels: Pixels, choices?: Choices) => Preview}
     */
    previewPicture: (pixels, choices = {}) => call("previewPicture", pixels, choices),

    /** Throws past the limit. @type {(width: number, height: number) => void} */
    checkPictureSize: (width, height) => call("checkPictureSize", width, height),

    /**
     * Reads for the user to check. Bad content gives a `problem`, and does not throw.
     * @type {(input: string | Uint8Array, choices?: Choices) => Preview}
     */
    preview: (input, choices = {}) => call("preview", input, choices),

    /** @type {(puzzles: Puzzle[], format: Format, options?: WriteOptions) => string} */
    write: (puzzles, format, options = {}) => call("write", puzzles, format, options),

    /**
     * What writing in that format would drop, as sentences for the user.
     * @type {(puzzles: Puzzle[], format: Format) => string[]}
     */
    losses: (puzzles, format) => call("losses", puzzles, format),

    /** @type {(puzzle: Puzzle, options?: SolveOptions) => Solution} */
    solve: (puzzle, options = {}) =>
      supervise(options, (keepGoing) => call("solve", puzzle, keepGoing)),

    /**
     * In progress reports, `best` is the nearest par so far. Throws if the par is not reached.
     * @type {(options: GenerateOptions, supervision?: SolveOptions) => Puzzle}
     */
    generate: (options, supervision = {}) =>
      supervise(supervision, (keepGoing) => call("generate", options, keepGoing)),

    /**
     * How many routes are as good as the best, whose count is `answer`. Null if stopped.
     * @type {(puzzle: Puzzle, answer: number) => {count: number, capped: boolean} | null}
     */
    countSolutions: (puzzle, answer) => call("countSolutions", puzzle, answer),

    /**
     * How many positions the curling search tries before it ends or is stopped.
     * @type {(puzzle: Puzzle, options?: SolveOptions) => number}
     */
    positions: (puzzle, options = {}) =>
      supervise(options, (keepGoing) => call("positions", puzzle, keepGoing)),

    /**
     * Plays up to and including the first move that does not come to rest.
     * @type {(puzzle: Puzzle, moves: string) => Step[]}
     */
    replay: (puzzle, moves) => call("replay", puzzle, moves),

    /** @type {(puzzle: Puzzle) => Record<Hand, Walk>} */
    recordWalks: (puzzle) => call("recordWalks", puzzle),

    /** For each square, row by row. @type {(puzzle: Puzzle) => Record<Hand, Uint8Array>} */
    countVisits: (puzzle) => call("countVisits", puzzle),

    /** @type {(puzzle: Puzzle) => Wave} */
    recordWave: (puzzle) => call("recordWave", puzzle),

    /** @type {(puzzle: Puzzle) => Textbook} */
    recordTextbook: (puzzle) => call("recordTextbook", puzzle),

    /** @type {(puzzles: Puzzle[], output: string | Uint8Array, options?: SolveOptions) => Verdict} */
    check: (puzzles, output, options = {}) =>
      supervise(options, (keepGoing) => call("check", puzzles, output, keepGoing)),

    /** @type {(puzzles: Puzzle[], output: string) => {verdict: Verdict, example?: Example}} */
    diagnose: (puzzles, output) => call("diagnose", puzzles, output),

    /** As judge input. @type {(rules: Rules) => string} */
    diagnosticInput: (rules) => call("diagnosticInput", rules),

    /** @type {(puzzle: Puzzle, before: string, move: string) => Turn} */
    takeTurn: (puzzle, before, move) => call("takeTurn", puzzle, before, move),

    /** Null if the game cannot be won. @type {(puzzle: Puzzle, moves: string) => Hint | null} */
    hint: (puzzle, moves) => call("hint", puzzle, moves),

    /** @type {(solution: Solution) => string} */
    judgeLine: (solution) => call("judgeLine", solution),

    /** Throws if a puzzle may not have that name. @type {(name: string) => void} */
    checkName: (name) => call("checkName", name),

    /** @type {() => Record<Rules, RuleTraits>} */
    rules: () => call("rules"),

    /** @type {() => {throws: number, inputBytes: number}} */
    limits: () => call("limits"),
  };
}

/**
 * Calls the bindings by name. An exception that passes through C++ skips its destructors and
 * strands its stack, as when memory runs out or an argument's getter throws. The library keeps
 * nothing between calls, so the next call simply gets a new instance.
 * @param {WebAssembly.Module} module
 * @returns {(name: keyof Bindings, ...args: unknown[]) => any}
 */
function callerOf(module) {
  /** @type {any} */
  let bindings = startGlue({ compiled: module });
  return (name, ...args) => {
    bindings ??= startGlue({ compiled: module });
    let result;
    try {
      result = bindings[name](...args);
    } catch (error) {
      bindings = undefined;
      throw error;
    }
    if (result instanceof Error) throw result;
    return result;
  };
}

/**
 * Runs a search under a time limit. If `onProgress` throws, the search stops and frees its memory
 * before the exception goes on.
 * @template T
 * @param {SolveOptions} options
 * @param {(keepGoing: (progress: Progress) => boolean) => T} search
 */
function supervise(options, search) {
  if (typeof options !== "object" || !options || Array.isArray(options)) {
    throw new Error("the options must be an object");
  }
  const unknown = Object.keys(options).find((key) => key !== "timeLimit" && key !== "onProgress");
  if (unknown !== undefined) throw new Error(`an option must be "timeLimit", not "${unknown}"`);
  const timeLimit = options.timeLimit ?? Infinity;
  const onProgress = options.onProgress ?? (() => {});
  if (typeof timeLimit !== "number" || !(timeLimit >= 0)) {
    throw new Error("timeLimit must be a number of seconds, 0 or more");
  }
  if (typeof onProgress !== "function") throw new Error("onProgress must be a function");

  const deadline = performance.now() + timeLimit * 1000;
  /** @type {unknown[]} */
  const thrown = [];
  const result = search((progress) => {
    try {
      onProgress(progress);
    } catch (error) {
      thrown.push(error);
    }
    return thrown.length === 0 && performance.now() < deadline;
  });
  if (thrown.length > 0) throw thrown[0];
  return result;
}
