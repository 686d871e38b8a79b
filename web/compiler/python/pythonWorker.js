// Holds Python, for `code/languages/python.js`.

/** @import { Request } from "../../code/languages/language.js" */
/** @import { Part } from "../manifest.js" */
import { expose } from "comlink";
import { PYTHON_SCRIPT } from "../manifest.js";
import { loadParts } from "../parts.js";
import { Interpreter } from "./interpreter.js";
import { dropCapabilities, forbidNewCode } from "./isolation.js";

/** @type {Interpreter} */
let interpreter;

const service = {
  /** @param {Part[]} parts */
  async load(parts) {
    const { fetchPart } = await loadParts(parts, [PYTHON_SCRIPT]);
    dropCapabilities();
    globalThis.fetch = fetchPart;
    const { loadPyodide } = await import("pyodide");
    // @ts-expect-error: the package has no types for this file.
    const { default: createPyodideModule } = await import("pyodide/pyodide.asm.mjs");
    const pyodide = await loadPyodide({
      createPyodideModule,
      indexURL: "./",
      jsglobals: Object.create(null),
      lockFileContents: await (await fetchPart("pyodide-lock.json")).text(),
      // The order of a set is then the same in every run.
      env: { PYTHONHASHSEED: "0" },
    });
    forbidNewCode();
    interpreter = new Interpreter(pyodide);
  },
  /** @param {string} source */
  prepare: (source) => interpreter.prepare(source),
  /** @param {string} source @param {Request} request */
  run: (source, request) => ({ ...interpreter.run(source, request), broken: interpreter.broken }),
};

/** @typedef {typeof service} PythonService */

expose(service);
