// Internal: everything that the page needs of the module. index.js is the public part.

import startGlue from "./generated/glue.js";

/** @import { Hand, Textbook, Walk, Wave } from "./recordings.js" */
/** @import { Choices, GenerateOptions, Example, Pixels, Preview, Verdict } from "./types.js" */
/** @import { Format, Progress, Puzzle, Reading, ReadOptions, Rules } from "./types.js" */
/** @import { RuleTraits, Solution, SolveOptions, Step, WriteOptions } from "./types.js" */
/** @import { Hint, Turn } from "./types.js" */

/** @typedef {Awaited<ReturnType<typeof instantiate>>} Instance */

/**
 * Starts a compiled module, with a memory of its own.
 * @param {WebAssembly.Module} module
 */
export async function instantiate(module) {
  const bindings = await bind(module);
  return {
    /** @type {(input: string | Uint8Array, options?: ReadOptions) => Reading} */
    read: (input, options = {}) => orThrow(bindings.read(input, options)),

    /**
     * Finds the grid in a decoded picture. A picture that shows none gets a `problem`.
     * @type {(pixels: Pixels, choices?: Choices) => Preview}
     */
    previewPicture: (pixels, choices = {}) => orThrow(bindings.previewPicture(pixels, choices)),

    /** Throws past the limit. @type {(width: number, height: number) => void} */
    checkPictureSize: (width, height) => orThrow(bindings.checkPictureSize(width, height)),

    /**
     * Reads for the user to check. Bad content gives a `problem`, and does not throw.
     * @type {(input: string | Uint8Array, choices?: Choices) => Preview}
     */
    preview: (input, choices = {}) => orThrow(bindings.preview(input, choices)),

    /** @type {(puzzles: Puzzle[], format: Format, options?: WriteOptions) => string} */
    write: (puzzles, format, options = {}) => orThrow(bindings.write(puzzles, format, options)),

    /**
     * What writing in that format would drop, as sentences for the user.
     * @type {(puzzles: Puzzle[], format: Format, options?: WriteOptions) => string[]}
     */
    losses: (puzzles, format, options = {}) => orThrow(bindings.losses(puzzles, format, options)),

    /** @type {(puzzle: Puzzle, options?: SolveOptions) => Solution} */
    solve: (puzzle, options = {}) =>
      supervise(options, (keepGoing) => orThrow(bindings.solve(puzzle, keepGoing))),

    /**
     * In progress reports, `best` is the nearest par so far. Throws if the par is not reached.
     * @type {(options: GenerateOptions, supervision?: SolveOptions) => Puzzle}
     */
    generate: (options, supervision = {}) =>
      supervise(supervision, (keepGoing) => orThrow(bindings.generate(options, keepGoing))),

    /**
     * How many routes are as good as the best, whose count is `answer`. Null if stopped.
     * @type {(puzzle: Puzzle, answer: number) => {count: number, capped: boolean} | null}
     */
    countSolutions: (puzzle, answer) => orThrow(bindings.countSolutions(puzzle, answer)),

    /**
     * How many positions the curling search tries before it ends or is stopped.
     * @type {(puzzle: Puzzle, options?: SolveOptions) => number}
     */
    positions: (puzzle, options = {}) =>
      supervise(options, (keepGoing) => orThrow(bindings.positions(puzzle, keepGoing))),

    /**
     * Plays up to and including the first move that does not come to rest.
     * @type {(puzzle: Puzzle, moves: string) => Step[]}
     */
    replay: (puzzle, moves) => orThrow(bindings.replay(puzzle, moves)),

    /** @type {(puzzle: Puzzle) => Record<Hand, Walk>} */
    recordWalks: (puzzle) => orThrow(bindings.recordWalks(puzzle)),

    /** For each square, row by row. @type {(puzzle: Puzzle) => Record<Hand, Uint8Array>} */
    countVisits: (puzzle) => orThrow(bindings.countVisits(puzzle)),

    /** @type {(puzzle: Puzzle) => Wave} */
    recordWave: (puzzle) => orThrow(bindings.recordWave(puzzle)),

    /** @type {(puzzle: Puzzle) => Textbook} */
    recordTextbook: (puzzle) => orThrow(bindings.recordTextbook(puzzle)),

    /** @type {(puzzles: Puzzle[], output: string | Uint8Array, options?: SolveOptions) => Verdict} */
    check: (puzzles, output, options = {}) =>
      supervise(options, (keepGoing) => orThrow(bindings.check(puzzles, output, keepGoing))),

    /** @type {(puzzles: Puzzle[], output: string) => {verdict: Verdict, example?: Example}} */
    diagnose: (puzzles, output) => orThrow(bindings.diagnose(puzzles, output)),

    /** As judge input. @type {(rules: Rules) => string} */
    diagnosticInput: (rules) => orThrow(bindings.diagnosticInput(rules)),

    /** @type {(puzzle: Puzzle, before: string, move: string) => Turn} */
    takeTurn: (puzzle, before, move) => orThrow(bindings.takeTurn(puzzle, before, move)),

    /** Null if the game cannot be won. @type {(puzzle: Puzzle, moves: string) => Hint | null} */
    hint: (puzzle, moves) => orThrow(bindings.hint(puzzle, moves)),

    /** @type {(solution: Solution) => string} */
    judgeLine: (solution) => orThrow(bindings.judgeLine(solution)),

    /** Throws if a puzzle may not have that name. @type {(name: string) => void} */
    checkName: (name) => orThrow(bindings.checkName(name)),

    /** @type {() => Record<Rules, RuleTraits>} */
    rules: () => orThrow(bindings.rules()),

    /** @type {() => {throws: number, inputBytes: number}} */
    limits: () => orThrow(bindings.limits()),
  };
}

/**
 * @param {WebAssembly.Module} module
 * @returns {ReturnType<typeof startGlue>}
 */
function bind(module) {
  return new Promise((resolve, reject) => {
    /** @type {(imports: WebAssembly.Imports, receive: (it: WebAssembly.Instance) => void) => void} */
    const instantiateWasm = (imports, receive) => {
      // The glue has no way to hear of a failure, and would wait for ever.
      WebAssembly.instantiate(module, imports).then(receive).catch(reject);
    };
    startGlue({ instantiateWasm }).then(resolve, reject);
  });
}

/**
 * @template T
 * @param {T | Error} result
 * @returns {T}
 */
function orThrow(result) {
  if (result instanceof Error) throw result;
  return result;
}

/**
 * Runs a search under a time limit. If `onProgress` throws, the search stops and frees its memory
 * before the exception goes on.
 * @template T
 * @param {SolveOptions} options
 * @param {(keepGoing: (progress: Progress) => boolean) => T} search
 */
function supervise(options, search) {
  if (typeof options !== "object" || !options) throw new Error("the options must be an object");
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
