// Makes source for an old g++ or Visual C++ into files for Clang. Every line keeps its number.

/** @import { Tree } from "@yowasp/clang" */
/** @import { Language } from "./clang.js" */

/** The name of the person's own text, in Clang's messages. */
export const PROGRAM = "program";
export const NAMESPACE = "your_program";

/** Headers of other systems. What programs use of them is in `support/prelude.h`. */
const FOREIGN =
  /^(bits\/.*|tr1\/.*|(stdafx|pch|targetver|tchar|conio|windows|io|process|dos|direct|crtdbg|mem|signal|setjmp)\.h|csignal|csetjmp)$/;

/** From before namespaces, so their names need no `std::`. */
const PRESTANDARD = /^(iostream|iomanip|fstream|algorithm|vector|queue|stack|list|map|set)\.h$/;

/** The parts of `bits/stdc++.h` that the prelude leaves out, each with the words that call for it. */
const SLOW_HEADERS = {
  chrono: /\bchrono\b/,
  forward_list: /\bforward_list\b/,
  optional: /\boptional</,
  random: /\b(mt19937|random_device|default_random_engine)/,
  regex: /\bregex\b/,
  valarray: /\bvalarray\b/,
};

const INCLUDE = /^[ \t]*#[ \t]*include[ \t]*[<"]([\w+./\\-]+)[>"]/gm;
const COMMENT = /\/\/.*|\/\*[\s\S]*?\*\//g;
const CPP_ONLY =
  /\busing\s+namespace\b|\bstd\s*::|#\s*include\s*[<"](\w+|iostream\.h|bits\/stdc\+\+\.h)[>"]/;

/** In Shift JIS that backslash is half of a character, and would swallow the next line. */
const HALF_A_CHARACTER = /\\$(?<=\/\/.*\P{ASCII}\\)/gmu;

/** Copied from a blog, each line may start with its own number. @param {string} source */
function withoutLineNumbers(source) {
  const lines = source.split("\n");
  const numbers = lines.filter((line) => line.trim()).map((line) => Number.parseInt(line, 10));
  const numbered = numbers.length > 1 && numbers.every((number, at) => number === numbers[0] + at);
  return numbered ? lines.map((line) => line.replace(/^\s*\d+[.:]?/, "")).join("\n") : source;
}

/**
 * Undoes what blogs, word processors and encodings do to source, and spells `%I64d` and
 * `void main` as the standard does.
 * @param {string} source
 */
export const tidied = (source) =>
  withoutLineNumbers(source.replace(/\r\n?/g, "\n"))
    .replace(HALF_A_CHARACTER, "")
    .replace(/\p{Zs}/gu, " ")
    .replace(/\p{Cf}|[^\P{Cc}\n\t]/gu, "")
    .replace(/(%[-+0-9*]*)I64(?=[diuxXo])/g, "$1ll")
    .replace(/\bvoid(?=\s+(_t)?main\s*\()/g, "int")
    .replace(INCLUDE, (line) => line.replaceAll("\\", "/"));

/** Source that could be either is tried as C first, which is quicker. @param {string} source @returns {Language[]} */
export const languagesOf = (source) =>
  CPP_ONLY.test(source.replace(COMMENT, "")) ? ["c++"] : ["c", "c++"];

/** @param {Tree} tree @param {string} path @param {string} text */
function addFile(tree, path, text) {
  const [name, ...rest] = path.split("/");
  if (rest.length === 0) tree[name] = text;
  else {
    if (!Object.hasOwn(tree, name) || typeof tree[name] === "string") tree[name] = {};
    addFile(/** @type {Tree} */ (tree[name]), rest.join("/"), text);
  }
}

/** @param {string} name As the program spells it. Windows ignores its case. */
function standInFor(name) {
  const lower = name.toLowerCase();
  if (FOREIGN.test(lower)) return "";
  if (PRESTANDARD.test(lower)) return "using namespace std;\n";
  return lower === name ? undefined : `#include <${lower}>\n`;
}

/**
 * @typedef {object} Attempt
 * @property {string} source
 * @property {Language} language
 * @property {string[]} [preface] Lines that go before the source.
 * @property {boolean} [enclosed] The source goes in a namespace. There its own `next`, `map` or
 *   `y1` hides the library's, which its own compiler did not declare.
 */

/** @param {Attempt} attempt @returns {Tree} */
export function filesOf({ source, language, preface = [], enclosed }) {
  const headers = /** @type {Tree} */ ({});
  const included = [...source.matchAll(INCLUDE)].map(([, name]) => name);
  for (const name of included) {
    const text = standInFor(name);
    if (text !== undefined) addFile(headers, name, text);
  }
  const slow = Object.entries(SLOW_HEADERS).filter(([, call]) => call.test(source));
  // Once included, a header does nothing where the program includes it, inside the namespace.
  const early = language === "c" ? [] : [...included, ...slow.map(([name]) => name)];
  const lines = [
    ...early.map((name) => `#if __has_include(<${name}>)\n#include <${name}>\n#endif`),
    ...preface,
    ...(enclosed ? enclosure : [`#include "${PROGRAM}"`]),
  ];
  return { headers, unit: `${lines.join("\n")}\n`, [PROGRAM]: `${source}\n` };
}

const enclosure = [
  `namespace ${NAMESPACE} {}`,
  `using namespace ${NAMESPACE};`,
  `namespace ${NAMESPACE} {`,
  `#include "${PROGRAM}"`,
  "}",
  "#undef int",
  `int main() { cornice_start(${NAMESPACE}::main); }`,
];
