// Reads what Clang and its linker print, and ties each message to a line of the program.

import { NAMESPACE, PROGRAM } from "./dialect.js";

/**
 * @typedef {object} Diagnostic
 * @property {"error" | "warning"} severity
 * @property {string} text In the compiler's English.
 * @property {number} [line]
 * @property {number} [column] In bytes from 1, where the message is about the program's own text.
 * @property {{ own: boolean, text: string }[]} notes `own` says that it points into the program.
 * @property {"freopen" | "noMain" | "exceptions" | "fullWidth"} [kind] One that the page words for itself.
 */

const MESSAGE = /^(.*?):(\d+):(\d+): (?:fatal )?(error|warning|note): (.*?)(?: \[-W.*\])?$/;
const INCLUDED = new RegExp(`^In file included from (?:\\./)?${PROGRAM}:(\\d+)`);

/** @param {string} text @returns {Diagnostic["kind"]} */
function kindOf(text) {
  if (text.includes("'cornice_freopen' is deprecated")) return "freopen";
  if (text.includes("with exceptions disabled")) return "exceptions";
  if (/<U\+(FF[0-5].|300[12]|201[89CD])>/.test(text)) return "fullWidth";
  return text.startsWith("no member named 'main'") ? "noMain" : undefined;
}

/** @param {string} log @returns {Diagnostic[]} */
export function compilerDiagnostics(log) {
  const found = /** @type {Diagnostic[]} */ ([]);
  let includedAt;
  for (const row of log.replaceAll(`${NAMESPACE}::`, "").split("\n")) {
    includedAt = INCLUDED.exec(row)?.[1] ?? includedAt;
    const [, file, line, column, severity, text] = MESSAGE.exec(row) ?? [];
    if (!text) continue;
    const own = file.replace("./", "") === PROGRAM;
    const last = found.at(-1);
    if (severity === "error" || severity === "warning") {
      const place = own
        ? { line: +line, column: +column }
        : { line: Number(includedAt) || undefined };
      found.push({ severity, text, ...place, notes: [], kind: kindOf(text) });
    } else if (last) {
      last.notes.push({ own, text });
      // An error inside a template of the library belongs to the line that used it.
      if (own) last.line ??= +line;
    }
    includedAt = undefined;
  }
  const distinct = new Map(
    found.map((one) => [[one.line, one.kind ?? [one.column, one.text]].join(), one]),
  );
  return [...distinct.values()].filter(
    ({ severity, text, column, kind }) =>
      severity === "error" || kind || (column && !text.includes(" is deprecated")),
  );
}

/** @param {string} log @param {string} source @returns {Diagnostic[]} */
export function linkerDiagnostics(log, source) {
  const lines = source.split("\n");
  const texts = [...log.matchAll(/error: (?:\S+\.o\)?: )?(.*)/g)].map(([, text]) => text);
  return [...new Set(texts)].map((whole) => {
    const text = whole.replaceAll(`${NAMESPACE}::`, "");
    const name = /symbol: (?:\w+::)*(\w+)/.exec(text)?.[1];
    const line = name ? lines.findIndex((row) => row.split(/\W+/).includes(name)) + 1 : 0;
    return { severity: "error", text, line: line || undefined, notes: [], kind: kindOf(text) };
  });
}
