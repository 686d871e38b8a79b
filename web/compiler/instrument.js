// Adds calls of `support/runtime.c` to the LLVM text that Clang makes of a program. The patterns
// are those of the pinned version of Clang without optimisation; compiler-dialects.test.js
// has a program for each.

import { PROGRAM } from "./dialect.js";

const DECLARATIONS = `
declare void @cornice_tick()
declare void @cornice_array_overrun(ptr, i32, i32)
declare void @cornice_check_vector(ptr, i32, i32, i32)
`;

export const MAIN = /^define .*@(main|__main_argc_argv)\(/m;
const FUNCTION = /^define .*\{\n[\s\S]*?^\}$/gm;
const LIBRARY_FUNCTION = /^(define .*? @_ZNK?St3__2.*\)(?: unnamed_addr)?) (#\d+)/gm;
const TICK = "  call void @cornice_tick()";
const BOUNDS_CHECK =
  /^( {2}(%\d+) = icmp ul[te] (i\d+) ([^,]+), ([^,\s]+).*\n {2}br i1 \2, .*\n\n(handler\.out_of_bounds\d*):.*\n)(?:.+\n)*? {2}call void @__ubsan_handle_out_of_bounds\((ptr @\d+).*$/gm;
const VECTOR_INDEX =
  /^ {2}%\S+ = call .*?dereferenceable\((\d+)\) ptr @_ZNK?St3__26vectorI\w+EixB\w+\(ptr .*? ([%@][\w.]+), i32 noundef ([^)]+)\).*!dbg (!\d+)/gm;

/**
 * Each jump backwards looks at the clock, as does each call of the program's own functions. Ending
 * the worker instead would take seconds, and lose the output.
 * @param {string} code
 */
const withClock = (code) =>
  code.replace(FUNCTION, (body) => {
    const passed = new Set();
    const timed = body.replace(/^([\w.]+):| {2}br .*/gm, (line, label) => {
      if (label) passed.add(label);
      const backwards = [...line.matchAll(/label %([\w.]+)/g)].some(([, to]) => passed.has(to));
      return backwards ? `${TICK}\n${line}` : line;
    });
    return timed.startsWith("define linkonce") ? timed : timed.replace(/^entry:$/m, `$&\n${TICK}`);
  });

/** Clang's own handler is not told the size, which a variable-length array has only at run time. @param {string} code */
function withArraySizes(code) {
  return code.replace(BOUNDS_CHECK, (_, check, _within, type, index, size, label, place) => {
    const narrowed = (/** @type {string} */ name, /** @type {string} */ value) =>
      `  %${label}.${name} = ${type === "i32" ? "bitcast" : "trunc"} ${type} ${value} to i32\n`;
    const call = `call void @cornice_array_overrun(${place}, i32 %${label}.index, i32 %${label}.size)`;
    return `${check}${narrowed("index", index)}${narrowed("size", size)}  ${call}`;
  });
}

/** Checks each `vector[index]` of the program's own text. @param {string} code With line tables. */
function withVectorChecks(code) {
  const nodes = new Map([...code.matchAll(/^(!\d+) = (.*)/gm)].map(([, id, node]) => [id, node]));
  /** @param {string | undefined} node @param {string} name */
  const field = (node, name) => node?.match(`\\b${name}: ([^,)]+)`)?.[1] ?? "";
  return code.replace(VECTOR_INDEX, (call, bytesEach, vector, index, id) => {
    const place = nodes.get(id);
    const file = nodes.get(field(nodes.get(field(place, "scope")), "file"));
    if (!field(file, "filename").endsWith(`${PROGRAM}"`)) return call;
    const given = `ptr ${vector}, i32 ${index}, i32 ${bytesEach}, i32 ${field(place, "line")}`;
    return `  call void @cornice_check_vector(${given})\n${call}`;
  });
}

/**
 * On x86, a function that ends with a call and no `return` passes that call's result on, since it
 * is still in the register. Accepted programs rely on that.
 * @param {string} code
 */
const withResultsPassedOn = (code) =>
  code.replace(FUNCTION, (body) => {
    const type = /^ {2}%retval = alloca (i\d+),/m.exec(body)?.[1];
    if (!type || MAIN.test(body)) return body;
    const call = new RegExp(`^ {2}(%call\\d*) = call (?:\\w+ )*${type} .*$`, "gm");
    return body.replace(call, `$&\n  store ${type} $1, ptr %retval`);
  });

/** The library is most of the code, and does not recurse deeply, so it is assembled the quick way. @param {string} code */
const withQuickLibrary = (code) => code.replace(LIBRARY_FUNCTION, "$1 noinline optnone $2");

/** @param {string} code @param {{ fallsOffAnEnd: boolean }} options */
export function instrumented(code, { fallsOffAnEnd }) {
  const checked = withVectorChecks(withArraySizes(withClock(withQuickLibrary(code))));
  return (fallsOffAnEnd ? withResultsPassedOn(checked) : checked) + DECLARATIONS;
}
