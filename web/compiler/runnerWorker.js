// Runs compiled programs, for `code/languages/cpp.js`.

import { expose } from "comlink";
import { runProgram } from "./run.js";

const service = { async load() {}, run: runProgram };

/** @typedef {typeof service} RunnerService */

expose(service);
