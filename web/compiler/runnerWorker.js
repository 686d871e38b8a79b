// Runs compiled programs, for `code/languages/cpp.js`.

/** @import { Request } from "../code/languages/language.js" */
import { expose } from "comlink";
import { runProgram } from "./run.js";

const service = {
  async load() {},
  /** @param {WebAssembly.Module} module @param {Request} request */
  async run(module, { input, timeLimit }) {
    const run = await runProgram(module, input, timeLimit);
    const output = new TextDecoder().decode(/** @type {Uint8Array} */ (run.output));
    return { ...run, output, errors: "", warnings: [] };
  },
};

/** @typedef {typeof service} RunnerService */

expose(service);
