/** @import { Choices, GenerateOptions } from "../../wasm/types.js" */
/** @import { Answer, Progress, Puzzle } from "../model/types.js" */
import { expose } from "comlink";
import { instantiate } from "../../wasm/instance.js";
import { pack, unpack } from "./packing.js";

/** @type {Awaited<ReturnType<typeof instantiate>>} */
let library;

const PROGRESS_MS = 100;

/** Posts a search's progress now and then. A proxy would not do: a busy worker cannot serve it. */
function progressPoster() {
  let last = performance.now();
  return (/** @type {Progress} */ progress) => {
    if (performance.now() - last < PROGRESS_MS) return;
    last = performance.now();
    postMessage({ progress });
  };
}

const service = {
  /** @param {WebAssembly.Module} module */
  async start(module) {
    library = await instantiate(module);
  },

  /** @param {Puzzle} puzzle @returns {Answer} */
  answer(puzzle) {
    const { routes } = library.solve(puzzle, { onProgress: progressPoster() });
    const slides = puzzle.rules === "maze" ? "" : (routes.shortest.moves ?? "");
    return { routes, steps: slides ? library.replay(puzzle, slides) : [] };
  },

  /** @param {Puzzle[]} puzzles */
  judgeOutput(puzzles) {
    return puzzles.map((puzzle) => `${library.judgeLine(library.solve(puzzle))}\n`).join("");
  },

  /** @param {string} input @param {string} output */
  check(input, output) {
    const { puzzles } = library.read(input);
    const { verdict, example } = library.diagnose(puzzles, output);
    const shown = example?.puzzles.at(-1);
    return { puzzles, verdict, example, right: shown && service.answer(shown) };
  },

  /** @type {typeof library.hint} */
  hint: (puzzle, moves) => library.hint(puzzle, moves),

  /** @param {GenerateOptions} options */
  generate: (options) => library.generate(options, { onProgress: progressPoster() }),

  /** @type {typeof library.diagnosticInput} */
  diagnosticInput: (rules) => library.diagnosticInput(rules),

  /** @type {typeof library.countSolutions} */
  countSolutions: (puzzle, answer) => library.countSolutions(puzzle, answer),

  /** @param {Puzzle[]} puzzles */
  pack: (puzzles) => pack(library, puzzles),

  /** @param {(string | Blob)[]} files */
  unpack: (files) => unpack(library, files),

  /** @type {typeof library.recordWalks} */
  recordWalks: (puzzle) => library.recordWalks(puzzle),

  /** @type {typeof library.countVisits} */
  countVisits: (puzzle) => library.countVisits(puzzle),

  /** @type {typeof library.recordWave} */
  recordWave: (puzzle) => library.recordWave(puzzle),

  /** @type {typeof library.recordTextbook} */
  recordTextbook: (puzzle) => library.recordTextbook(puzzle),

  /**
   * @param {string | Uint8Array | Parameters<typeof library.previewPicture>[0]} input
   * @param {Choices} choices
   */
  preview: (input, choices) =>
    typeof input === "string" || input instanceof Uint8Array
      ? library.preview(input, choices)
      : library.previewPicture(input, choices),

  /** @type {typeof library.write} */
  write: (puzzles, format, options) => library.write(puzzles, format, options),
};

/** @typedef {typeof service} Service */

// No event tells the page that a worker has closed itself.
const close = self.close.bind(self);
self.close = () => {
  postMessage({ closed: true });
  close();
};

expose(service);
