/** @import { Part } from "../../compiler/manifest.js" */
/** @import { PythonService } from "../../compiler/python/pythonWorker.js" */
/** @import { Language, Program, Remark } from "./language.js" */

import { PYTHON_FOLDER, PYTHON_SCRIPT } from "../../compiler/manifest.js";
import { watchedPython } from "../watch/rewriting.js";
import { Toolchain } from "./toolchain.js";

/** @type {Part[]} */
// @ts-expect-error: scripts/compiler.js defines it.
const PARTS = PYTHON_PARTS;

/** Its heap at the memory limit, with its code. */
const PYTHON_MEMORY_BYTES = 200e6;
/** Judges that take Python often give it a few times the limit of C++. */
const SECONDS_FOR_A_BOARD = 3;

/** @type {Toolchain<PythonService>} */
const interpreter = new Toolchain(PYTHON_FOLDER + PYTHON_SCRIPT, PARTS, PYTHON_MEMORY_BYTES);

/** @type {Remark} */
const SLOWER_HERE = {
  severity: "warning",
  kind: "slowerHere",
  args: { times: SECONDS_FOR_A_BOARD },
};

/** @param {string} source @returns {Program} */
const programOf = (source) => ({
  async run(request, cancelled) {
    const run = await interpreter.run(
      (service) => service.run(source, request),
      request.timeLimit,
      cancelled,
    );
    if ("broken" in run && run.broken) interpreter.end();
    return run.ending === "timedOut" ? { ...run, warnings: [SLOWER_HERE] } : run;
  },
});

/** @type {Language} */
export const python = {
  id: "python",
  name: "Python",
  toolchain: interpreter,
  secondsForABoard: SECONDS_FOR_A_BOARD,
  watched: async (source) => watchedPython(source),
  async prepare(source, cancelled) {
    const diagnostics = await interpreter.call((service) => service.prepare(source), cancelled);
    const sound = diagnostics.every(({ severity }) => severity !== "error");
    return { diagnostics, program: sound ? programOf(source) : undefined };
  },
};
