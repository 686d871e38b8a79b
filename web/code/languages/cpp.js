/** @import { CompilerService } from "../../compiler/compilerWorker.js" */
/** @import { Part } from "../../compiler/manifest.js" */
/** @import { RunnerService } from "../../compiler/runnerWorker.js" */
/** @import { Language, Program } from "./language.js" */
import { COMPILER_SCRIPT, FOLDER, RUNNER_SCRIPT } from "../../compiler/manifest.js";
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

/** @param {WebAssembly.Module} module @returns {Program} */
const programOf = (module) => ({
  run: (request, cancelled) =>
    runner.run((service) => service.run(module, request), request.timeLimit, cancelled),
});

/** C too. @type {Language} */
export const cpp = {
  id: "cpp",
  name: "C++",
  toolchain: compiler,
  secondsForABoard: 1,
  async prepare(source, cancelled) {
    const { module, diagnostics } = await compiler.call(
      (service) => service.compile(source),
      cancelled,
    );
    return { diagnostics, program: module && programOf(module) };
  },
};
