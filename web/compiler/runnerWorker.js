// Runs one program, again and again, for `check/runner.js`.

import { expose } from "comlink";
import { runProgram } from "./run.js";

/** @type {WebAssembly.Module} */
let program;

const service = {
  /** @param {Uint8Array<ArrayBuffer>} binary */
  async load(binary) {
    program = await WebAssembly.compile(binary);
  },
  /** @param {string} input @param {number} timeLimit */
  run: (input, timeLimit) => runProgram(program, input, timeLimit),
};

/** @typedef {typeof service} RunnerService */

expose(service);
