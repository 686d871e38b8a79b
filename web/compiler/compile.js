/** @import { Remark } from "../code/languages/language.js" */
/** @import { Clang } from "./clang.js" */
/** @import { Diagnostic } from "./diagnostics.js" */
/** @import { Attempt } from "./dialect.js" */
/** @import { Executable } from "./run.js" */
import { compilerDiagnostics, linkerDiagnostics, remarksFrom } from "./diagnostics.js";
import { filesOf, languagesOf, standardised } from "./dialect.js";
import { instrumented, MAIN } from "./instrument/index.js";
import { oldCompilerWarnings } from "./oldCompiler.js";
import { tidied } from "./pasted.js";
import { repaired } from "./repairs.js";
import { strayTextIn } from "./strayText.js";

/** @typedef {{ executable?: Executable, diagnostics: Diagnostic[] }} Compiled */
/** @typedef {{ fromTheLeft?: boolean }} Options Whether arguments are worked out in Clang's order, not g++'s. */

const MOST_ATTEMPTS = 4;

/** The linker does not miss it, and the program would crash as it starts. @type {Diagnostic} */
const NO_MAIN = { severity: "error", kind: "noMain", text: "", notes: [] };

/** @param {Compiled} compiled */
const errorsOf = ({ diagnostics }) => diagnostics.filter(({ severity }) => severity === "error");

/**
 * Builds a contest program as its judge would have, with checks added. It is tried as it stands,
 * then with repairs. If nothing builds, the errors are those of the attempt that came nearest.
 * @param {Clang} clang
 * @param {string} text
 * @param {Options} [options]
 * @returns {Promise<{ executable?: Executable, diagnostics: Remark[] }>}
 */
export async function compile(clang, text, options = {}) {
  const written = tidied(text);
  const source = standardised(written);
  const failures = [];
  for (const language of languagesOf(source)) {
    /** @type {Attempt | undefined} */
    let attempt = { source, language };
    for (let count = 0; attempt && count < MOST_ATTEMPTS; count++) {
      const { executable, diagnostics } = await build(clang, attempt, options);
      if (executable) {
        const warnings = [...diagnostics, ...oldCompilerWarnings(written, language)];
        return { executable, diagnostics: remarksFrom(warnings, source) };
      }
      failures.push({ diagnostics });
      attempt = repaired(attempt, errorsOf({ diagnostics }));
    }
  }
  const errors = errorsOf(
    failures.reduce((best, other) => (distanceOf(other) < distanceOf(best) ? other : best)),
  );
  const stray = strayTextIn(source, errors);
  return { diagnostics: stray ? [stray] : remarksFrom(errors, source) };
}

/** An error with no line helps little, and a clash with the library is no fault of the program. @param {Diagnostic} error */
function weightOf({ line, text, notes }) {
  const clash = /is ambiguous$|^redefinition of/.test(text) && notes.some(({ own }) => !own);
  if (clash) return 100;
  return line ? 1 : 2;
}

/** How far an attempt is from building. @param {Compiled} compiled */
const distanceOf = (compiled) =>
  errorsOf(compiled).reduce((sum, error) => sum + weightOf(error), 0);

/** @param {Clang} clang @param {Attempt} attempt @param {Options} options @returns {Promise<Compiled>} */
async function build(clang, attempt, options) {
  const { source, language } = attempt;
  /** @param {boolean} precompiled */
  const translate = (precompiled) => clang.translate(filesOf(attempt), { language, precompiled });
  // This Clang has been seen to fail an assertion while it reads a precompiled header.
  const { code, log } = await translate(true).catch(() => translate(false));
  const diagnostics = compilerDiagnostics(log);
  if (!code) return failed(diagnostics, log);
  if (!MAIN.test(code)) return { diagnostics: [NO_MAIN] };
  const fallsOffAnEnd = log.includes("does not return a value");
  const { code: checked, notes } = instrumented(code, { ...options, source, fallsOffAnEnd });
  const linked = await clang.link(checked);
  if (linked.binary) {
    return { executable: { module: await WebAssembly.compile(linked.binary), notes }, diagnostics };
  }
  if (!linked.log.includes("wasm-ld")) throw new Error(linked.log);
  return failed([...linkerDiagnostics(linked.log, source), ...diagnostics], linked.log);
}

/** A failure that names no error is the compiler's own. @param {Diagnostic[]} diagnostics @param {string} log */
function failed(diagnostics, log) {
  if (errorsOf({ diagnostics }).length === 0) throw new Error(log);
  return { diagnostics };
}
