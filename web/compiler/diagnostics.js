// Reads what Clang and its linker print, and ties each message to a line of the program.

/** @import { Remark } from "../code/languages/language.js" */
import { NAMESPACE, PROGRAM } from "./dialect.js";

/**
 * @typedef {object} Details
 * @property {string} text In the compiler's English.
 * @property {number} [column] In bytes from 1, where the message is about the program's own text.
 * @property {{ own: boolean, text: string }[]} notes `own` says that it points into the program.
 */

/** @typedef {Remark & Details} Diagnostic */

const MESSAGE = /^(.*?):(\d+):(\d+): (?:fatal )?(error|warning|note): (.*?)(?: \[-W.*\])?$/;
const INCLUDED = new RegExp(`^In file included from (?:\\./)?${PROGRAM}:(\\d+)`);

/** @param {string} text @returns {Diagnostic["kind"]} */
function kindOf(text) {
  if (text.includes("'cornice_freopen' is deprecated")) return "freopen";
  if (/incompatible with C\+\+(98| standards before)|is a C\+\+2\d extension/.test(text))
    return "newerCpp";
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
  return found.filter(
    ({ severity, text, column, kind }) =>
      severity === "error" || kind === "freopen" || (column && !text.includes(" is deprecated")),
  );
}

/** Without the names that only this page's headers and library have. @param {string} text @param {Set<string>} words Those of the source. */
const inOwnWords = (text, words) =>
  text
    .replace(/; did you mean '(?:\w+::)*(\w+)'\?/, (offer, name) => (words.has(name) ? offer : ""))
    .replace(/ \(aka '[^']*'\)|__2::/g, "")
    .replaceAll("cornice_start", "main")
    .replaceAll("cornice_gcd", "__gcd")
    .replace(/\bcornice_/gi, "")
    .replace(/\b(\w+)_\b/g, (name, stem) => (words.has(name) || !words.has(stem) ? name : stem));

/**
 * What is worth showing, by line. A line's later errors follow from its first, and a name is
 * unknown only once.
 * @param {Remark[]} diagnostics
 * @param {string} source
 * @returns {Remark[]}
 */
export function remarksFrom(diagnostics, source) {
  const words = new Set(source.split(/\W+/));
  const seen = new Set();
  const distinct = diagnostics.filter(({ severity, line, kind, text = "" }) => {
    const unknown = /^(?:use of undeclared|unknown type|no template named).*?'\w+'/.exec(text)?.[0];
    const keys = [[line, severity, severity === "error" ? "" : (kind ?? text)].join(), unknown];
    const isNew = !keys.some((key) => key && seen.has(key));
    for (const key of keys) seen.add(key);
    return isNew;
  });
  return distinct
    .map(({ severity, line, kind, args, text = "" }) =>
      kind ? { severity, line, kind, args } : { severity, line, text: inOwnWords(text, words) },
    )
    .sort((a, b) => (a.line ?? Infinity) - (b.line ?? Infinity));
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
