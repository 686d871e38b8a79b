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
const COMMENT_OR_LITERAL = /\/\/.*|\/\*[\s\S]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'/g;
const CPP_ONLY =
  /\busing\s+namespace\b|\bstd\s*::|#\s*include\s*[<"](\w+|iostream\.h|bits\/stdc\+\+\.h)[>"]/;

/** Spells `%I64d`, `void main` and the paths of headers as the standard does. @param {string} source */
export const standardised = (source) =>
  source
    .replace(/(%[-+0-9*]*)I64(?=[diuxXo])/g, "$1ll")
    .replace(/\bvoid(?=\s+(_t)?main\s*\()/g, "int")
    .replace(INCLUDE, (line) => line.replaceAll("\\", "/"));

/** With blanks for its comments and literals, and every header between `<` and `>`. @param {string} source */
export const codeOnly = (source) =>
  source
    .replace(INCLUDE, "#include <$1>")
    .replace(COMMENT_OR_LITERAL, (text) => text.replace(/./g, " "));

/** @param {string} source */
export const includedIn = (source) => [...source.matchAll(INCLUDE)].map(([, name]) => name);

/** Source that could be either is tried as C first, which is quicker. @param {string} source @returns {Language[]} */
export const languagesOf = (source) => (CPP_ONLY.test(codeOnly(source)) ? ["c++"] : ["c", "c++"]);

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
  const included = includedIn(source);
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
