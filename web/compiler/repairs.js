// What to try next, where Clang refuses something that an old compiler let pass.

/** @import { Diagnostic } from "./diagnostics.js" */
/** @import { Attempt } from "./dialect.js" */

const CLASH = /^(?:redefinition of|conflicting types for|(?:non-)?static declaration of) '(\w+)'/;

/** `main()` and `const N = 40;` were of type `int`. @param {Attempt} attempt @param {Diagnostic[]} errors */
function withImplicitInts(attempt, errors) {
  const lines = attempt.source.split("\n");
  const untyped = errors.filter(({ text }) => text.startsWith("a type specifier is required"));
  for (const { line, column } of untyped.toReversed()) {
    if (!line || !column) continue;
    const before = new TextDecoder().decode(
      new TextEncoder().encode(lines[line - 1]).subarray(0, column - 1),
    );
    const rest = lines[line - 1].slice(before.length);
    // A statement that a stray brace has left outside its function gets the same error.
    const declares = /\b(const|static)\s*$/.test(before) || /^\w+\s*\([^;]*(\{|$)/.test(rest);
    if (declares) lines[line - 1] = `${before}int ${rest}`;
  }
  const source = lines.join("\n");
  return source === attempt.source ? undefined : { ...attempt, source };
}

/** @param {Diagnostic} error @returns {string[]} */
function prefaceForC({ text, notes: [note] }) {
  const name = CLASH.exec(text)?.[1];
  if (!name) return [];
  // GCC let a `void` function be called before its declaration.
  if (note?.text.includes("implicit declaration")) return [`void ${name}();`];
  // The library's `y1`, `index` or `read` makes way for the program's.
  return note?.own ? [] : [`#define ${name} ${name}_`];
}

/** @param {Attempt} attempt @param {Diagnostic[]} errors @returns {Attempt | undefined} */
export function repaired(attempt, errors) {
  if (attempt.language === "c") {
    const { preface = [] } = attempt;
    const longer = [...new Set([...preface, ...errors.flatMap(prefaceForC)])];
    return longer.length > preface.length ? { ...attempt, preface: longer } : undefined;
  }
  const typed = withImplicitInts(attempt, errors);
  return typed ?? (attempt.enclosed ? undefined : { ...attempt, enclosed: true });
}
