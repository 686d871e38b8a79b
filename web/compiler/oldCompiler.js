// What runs here, but not as it stands on POJ, whose G++ is GCC 4.4 on Windows. Clang reports the
// newer syntax; this finds the rest in the text.

/** @import { Remark } from "../code/languages/language.js" */
import { codeOnly, includedIn } from "./dialect.js";

const REFUSED =
  /(?<=#\s*include\s*<)(bits\/stdc\+\+\.h|stdafx\.h|\w+stream\.h|array|tuple|random|chrono|cstdint|unordered_\w+)(?=>)|\bvoid\s+main\b|\b(scanf_s|printf_s|gets_s|strcpy_s)\b|\b(unordered_map|unordered_set|tuple|array)(?=\s*<[\w\s:<]+[,>])|(?<=\.)emplace\w*|(?<![.>])\b(to_string|stoi|stoll|make_tuple|tie|iota)(?=\s*\()/gi;

/** Newer libraries bring these along with other headers. The first of each list is the one to add. */
const HEADERS = [
  [/\b(scanf|printf|gets|puts|getchar|putchar)\s*\(/, "cstdio", "stdio.h"],
  [/\b(memset|memcpy|strlen|strcpy|strcmp)\s*\(/, "cstring", "string.h", "memory.h", "windows.h"],
  [/\b(system|malloc|exit)\s*\(/, "cstdlib", "stdlib.h", "malloc.h", "algorithm", "windows.h"],
  [/\b(INT_MAX|INT_MIN)\b/, "climits", "limits.h"],
  [/(?<!\.)\b(sort|reverse)\s*\(/, "algorithm"],
  [/\b(queue|priority_queue)\s*<\s*\w/, "queue"],
  [/\b(stack)\s*<\s*\w/, "stack"],
  [/\b(vector)\s*<\s*\w/, "vector", "queue"],
];

/** @param {string} code @param {number} index */
const lineAt = (code, index) => code.slice(0, index).split("\n").length;

/** @param {string} code @param {string} name */
const declares = (code, name) =>
  [...code.matchAll(/\b(?:void|int|bool|string|struct|class|define)\s+(\w+)/g)].some(
    ([, declared]) => declared === name,
  );

/** @param {string} code @returns {Remark[]} */
function missingHeaders(code) {
  const included = includedIn(code).map((name) => name.toLowerCase());
  if (included.some((name) => /^(bits\/|stdafx)/.test(name))) return [];
  return HEADERS.flatMap(([use, ...headers]) => {
    const found = code.match(use);
    if (!found || headers.some((header) => included.includes(String(header)))) return [];
    const { 1: name, index = 0 } = found;
    const args = { name, header: String(headers[0]) };
    return declares(code, name)
      ? []
      : [{ severity: "warning", kind: "needsHeader", line: lineAt(code, index), args }];
  });
}

/** @param {string} source As the person wrote it. @param {import("./clang.js").Language} language @returns {Remark[]} */
export function oldCompilerWarnings(source, language) {
  const code = codeOnly(source);
  const isCpp = language === "c++";
  /** @param {RegExp} pattern @param {Remark["kind"]} kind @returns {Remark[]} */
  const each = (pattern, kind) =>
    [...code.matchAll(pattern)].map(({ 0: name, index }) => ({
      severity: "warning",
      kind,
      line: lineAt(code, index),
      args: { name },
    }));
  return [
    ...each(/\bfflush\s*\(\s*stdin\s*\)/g, "flushesInput"),
    ...each(REFUSED, "refusedName").filter(({ args: { name = "" } = {} }) => {
      const isFineInC = !isCpp && String(name).startsWith("void");
      return !isFineInC && !declares(code, String(name));
    }),
    ...(isCpp ? missingHeaders(code) : []),
  ];
}
