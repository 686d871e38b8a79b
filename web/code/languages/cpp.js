/** @import { CompilerService } from "../../compiler/compilerWorker.js" */
/** @import { Part } from "../../compiler/manifest.js" */
/** @import { RunnerService } from "../../compiler/runnerWorker.js" */
/** @import { Executable } from "../../compiler/run.js" */
/** @import { Language, Program, Remark } from "./language.js" */

import { COMPILER_SCRIPT, FOLDER, RUNNER_SCRIPT } from "../../compiler/manifest.js";
import { loadEditor } from "../loadEditor.js";
import { watchedCpp } from "../watch/rewriting.js";
import { Toolchain } from "./toolchain.js";

/** @type {Part[]} */
// @ts-expect-error: scripts/compiler.js defines it.
export const PARTS = COMPILER_PARTS;

/** At its peak, in Chromium. */
const CLANG_MEMORY_BYTES = 720e6;

/** @type {Toolchain<CompilerService>} */
const compiler = new Toolchain(FOLDER + COMPILER_SCRIPT, PARTS, CLANG_MEMORY_BYTES);
/** Apart from the compiler, which takes long to start again. @type {Toolchain<RunnerService>} */
const runner = new Toolchain(FOLDER + RUNNER_SCRIPT);

/** @param {Executable} executable @returns {Program} */
const programOf = (executable) => ({
  run: (request, cancelled) =>
    runner.run((service) => service.run(executable, request), request.timeLimit, cancelled),
});

/** @typedef {(variant: Program) => Promise<boolean>} Mends */

/**
 * Finds the fewest locals, from the first on, that mend the failure by starting as zero. The last
 * of those is to blame.
 * @param {Executable} executable
 * @param {Mends} mends
 * @returns {Promise<Remark | undefined>}
 */
async function unsetLocalIn(executable, mends) {
  const { locals } = executable.notes;
  /** @param {number} zeroed */
  const mendedBy = (zeroed) => mends(programOf({ ...executable, zeroed }));
  let [tooFew, enough] = [0, locals.length];
  if (!(await mendedBy(enough)) || (await mendedBy(tooFew))) return undefined;
  while (enough - tooFew > 1) {
    const middle = Math.floor((tooFew + enough) / 2);
    if (await mendedBy(middle)) enough = middle;
    else tooFew = middle;
  }
  const { name, line } = locals[enough - 1];
  return { severity: "error", kind: "unsetLocal", line, args: { name } };
}

/**
 * @param {string} source
 * @param {Executable} executable
 * @param {Mends} mends
 * @param {AbortSignal} cancelled
 * @returns {Promise<Remark | undefined>}
 */
async function argumentOrderIn(source, { notes }, mends, cancelled) {
  const lines = [...new Set(notes.reorderedLines)];
  if (lines.length === 0) return undefined;
  const { executable } = await compiler.call(
    (service) => service.compile(source, { fromTheLeft: true }),
    cancelled,
  );
  if (!executable || !(await mends(programOf(executable)))) return undefined;
  return lines.length === 1
    ? { severity: "error", kind: "argumentOrder", line: lines[0] }
    : { severity: "error", kind: "argumentOrders", args: { lines: lines.join(", ") } };
}

/** C too. @type {Language} */
export const cpp = {
  id: "cpp",
  name: "C++",
  toolchain: compiler,
  secondsForABoard: 1,
  watched: async (source) => watchedCpp(source, (await loadEditor()).accessesIn),
  async prepare(source, cancelled) {
    const { executable, diagnostics } = await compiler.call(
      (service) => service.compile(source),
      cancelled,
    );
    if (!executable) return { diagnostics };
    /** @type {Program["explain"]} */
    const explain = async (mends, cancelled) =>
      (await unsetLocalIn(executable, mends)) ??
      (await argumentOrderIn(source, executable, mends, cancelled));
    return { diagnostics, program: { ...programOf(executable), explain } };
  },
};
