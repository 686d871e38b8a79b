// Words that were copied along with a program, such as a blog's "View Code". They cause a shower of
// errors, of which only the first is near the cause.

/** @import { Remark } from "../code/languages/language.js" */
import { codeOnly } from "./dialect.js";

const KEYWORD =
  /^(#|(int|char|bool|void|long|short|unsigned|double|float|const|static|struct|class|enum|typedef|using|template|return|break|continue|else|do|case|default|cin|cout)\b|(if|for|while|switch|main)\s*\()/;

/** @param {string} line @param {boolean} outside It lies before the program or after it. @param {string} code */
function isProse(line, outside, code) {
  const text = line.trim();
  if (!text || KEYWORD.test(text)) return false;
  if (outside) return !/[;{}]$/.test(text) || /\p{Lo}/u.test(text);
  if (/[;{}()[\]=<>]/.test(text)) return false;
  // A statement that lacks its semicolon begins with a name that the program has elsewhere too.
  const word = /^[a-z_]\w*/i.exec(text)?.[0];
  return word
    ? code.split(/\W+/).filter((other) => other === word).length === 1
    : /^(\p{L}|`)/u.test(text);
}

/**
 * The one error to give in place of all, if the first of them comes from such words.
 * @param {string} source
 * @param {Remark[]} errors
 * @returns {Remark | undefined}
 */
export function strayTextIn(source, errors) {
  const code = codeOnly(source);
  if (!/[;{]/.test(code) || !/\(.*\)/s.test(code)) return { severity: "error", kind: "notCode" };
  const lines = code.split("\n");
  const first = lines.findIndex((line) => KEYWORD.test(line.trim()));
  const last = lines.findLastIndex((line) => /\}\s*;?\s*$/.test(line));
  const stray = lines.flatMap((line, at) =>
    isProse(line, at < first || (last >= 0 && at > last), code) ? at + 1 : [],
  );
  if (!stray.includes(errors[0]?.line ?? 0)) return undefined;
  return { severity: "error", kind: "stray", line: stray[0] };
}
