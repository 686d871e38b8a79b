/** @import { Clang } from "./clang.js" */
/** @import { Diagnostic } from "./diagnostics.js" */
/** @import { Attempt } from "./dialect.js" */
import { compilerDiagnostics, linkerDiagnostics } from "./diagnostics.js";
import { filesOf, languagesOf, tidied } from "./dialect.js";
import { instrumented, MAIN } from "./instrument.js";
import { repaired } from "./repairs.js";

/** @typedef {{ binary?: Uint8Array<ArrayBuffer>, diagnostics: Diagnostic[] }} Compiled */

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
 * @returns {Promise<Compiled>}
 */
export async function compile(clang, text) {
  const source = tidied(text);
  const failures = [];
  for (const language of languagesOf(source)) {
    /** @type {Attempt | undefined} */
    let attempt = { source, language };
    for (let count = 0; attempt && count < MOST_ATTEMPTS; count++) {
      const compiled = await build(clang, attempt);
      if (compiled.binary) return compiled;
      failures.push(compiled);
      attempt = repaired(attempt, errorsOf(compiled));
    }
  }
  return failures.reduce((best, other) => (distanceOf(other) < distanceOf(best) ? other : best));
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

/** @param {Clang} clang @param {Attempt} attempt @returns {Promise<Compiled>} */
async function build(clang, attempt) {
  const { source, language } = attempt;
  /** @param {boolean} precompiled */
  const translate = (precompiled) =>
    clang.translate(filesOf(attempt), { language, precompiled, lines: source.includes("vector") });
  // This Clang has been seen to fail an assertion while it reads a precompiled header.
  const { code, log } = await translate(true).catch(() => translate(false));
  const diagnostics = compilerDiagnostics(log);
  if (!code) return failed(diagnostics, log);
  if (!MAIN.test(code)) return { diagnostics: [NO_MAIN] };
  const fallsOffAnEnd = log.includes("does not return a value");
  const linked = await clang.link(instrumented(code, { fallsOffAnEnd }));
  if (linked.binary) return { binary: linked.binary, diagnostics };
  if (!linked.log.includes("wasm-ld")) throw new Error(linked.log);
  return failed([...linkerDiagnostics(linked.log, source), ...diagnostics], linked.log);
}

/** A failure that names no error is the compiler's own. @param {Diagnostic[]} diagnostics @param {string} log */
function failed(diagnostics, log) {
  if (errorsOf({ diagnostics }).length === 0) throw new Error(log);
  return { diagnostics };
}
