// What lies in `dist/compiler/` and `dist/python/`. The build, the page and the workers all go by this.

/**
 * A large file, gzipped.
 * @typedef {object} Part
 * @property {string} name What the compiler calls it.
 * @property {string} file Its name on the host, which holds a hash of its content.
 * @property {number} bytes
 */

export const FOLDER = "compiler/";
export const CACHE = "cornice-compiler";
export const COMPILER_SCRIPT = "compilerWorker.js";
export const RUNNER_SCRIPT = "runnerWorker.js";
export const SCRIPTS = [COMPILER_SCRIPT, RUNNER_SCRIPT];

export const PYTHON_FOLDER = "python/";
export const PYTHON_SCRIPT = "pythonWorker.js";
