// Makes a program behave as on a judge, and adds calls of `support/checks.c` to it. The patterns
// fit the pinned version of Clang; tests/release/compiler-dialects.test.js has a program for each.

/** @import { Instruction, Routine } from "./llvmText.js" */
import { withCheckedAccesses } from "./accesses.js";
import { withArgumentsFromTheRight } from "./argumentOrder.js";
import { callOf, labelOf, listIn, namesIn, resultOf, sizesIn, withRoutines } from "./llvmText.js";

/** @typedef {{ name: string, line: number, bytes: number }} Local A local variable. The checks know it by its place in a list. */

/**
 * @typedef {object} Notes What the run and the report need to know of the program.
 * @property {Local[]} locals
 * @property {number[]} reorderedLines Those with a call whose arguments have an effect.
 * @property {boolean} countsPages It reports each page of its globals that it writes to.
 */

export const MAIN = /^define .*@(main|__main_argc_argv)\(/m;

/** A judge counts only the memory that is used. Below this size, it is not worth finding out. */
const MOST_GLOBAL_BYTES_UNWATCHED = 16 * 2 ** 20;

const DECLARATIONS = `
@cornice_line = external addrspace(1) global i32
@cornice_division = private constant [9 x i8] c"division\\00"
@cornice_address = private constant [8 x i8] c"address\\00"
declare i32 @llvm.wasm.memory.size.i32(i32)
declare void @cornice_misused(ptr)
declare void @cornice_turn(i32)
declare void @cornice_enter(i32)
declare void @cornice_leave()
declare void @cornice_check_stack(i32)
declare void @cornice_unset(ptr, i32, i32)
declare void @cornice_outside(i32, i32, i32)
declare void @cornice_check_vector(ptr, i32, i32, i32)
declare void @cornice_null_pointer()
declare void @cornice_touch(ptr, i32)
`;

/** @param {string} text @param {number} [line] @returns {Instruction} */
const added = (text, line) => ({ text, line });

/**
 * Each jump backwards looks at the clock. Ending the worker instead would lose the output, and
 * would not tell which loop it was.
 * @param {Instruction[]} body
 */
function withClock(body) {
  const passed = new Set();
  return body.flatMap((instruction) => {
    passed.add(`%${labelOf(instruction)}`);
    const { text, loopLine, line = 0 } = instruction;
    const backwards = text.startsWith("br ") && namesIn(instruction).some((to) => passed.has(to));
    if (!backwards) return instruction;
    return [added(`call void @cornice_turn(i32 ${loopLine || line})`), instruction];
  });
}

/** Whatever can go wrong first leaves its line where the runner finds it. @param {Instruction[]} body */
function withLines(body) {
  /** @type {number | undefined} */
  let known;
  return body.flatMap((instruction) => {
    const { text, line } = instruction;
    const isNews = line && line !== known && /\b(call|load|store) /.test(text);
    if (isNews) known = line;
    if (labelOf(instruction) || callOf(instruction)) known = undefined;
    if (!isNews) return instruction;
    return [added(`store i32 ${line}, ptr addrspace(1) @cornice_line`), instruction];
  });
}

/**
 * On x86, a function that ends with a call and no `return` passes that call's result on, since it
 * is still in the register. Accepted programs rely on that.
 * @param {Instruction[]} body
 */
function withResultsPassedOn(body) {
  const type = body.map(({ text }) => /^%retval = alloca (i\d+),/.exec(text)?.[1]).find(Boolean);
  const call = new RegExp(`^%call\\d* = call (?:\\w+ )*${type} `);
  return body.flatMap((instruction) =>
    call.test(instruction.text)
      ? [instruction, added(`store ${type} ${resultOf(instruction)}, ptr %retval`)]
      : instruction,
  );
}

/** The address and size of what an instruction writes. @param {Instruction} instruction @param {(type: string) => number} bytesOf */
function writeOf(instruction, bytesOf) {
  const { callee, operands = [] } = callOf(instruction) ?? {};
  if (callee?.startsWith("@llvm.mem")) return `${operands[0]}, ${operands[2]}`;
  const [, type, rest] = /^store (?:volatile )?(\w+) (.*)/.exec(instruction.text) ?? [];
  const address = type && listIn(rest)[1];
  return address ? `${address}, i32 ${bytesOf(type)}` : undefined;
}

class Instrumenter {
  /** @type {Notes} */
  notes = { locals: [], reorderedLines: [], countsPages: false };
  #sourceLines;
  #options;
  #bytesOf;

  /** @param {string} code @param {Options} options */
  constructor(code, options) {
    this.#options = options;
    this.#sourceLines = options.source.split("\n").map((line) => new TextEncoder().encode(line));
    this.#bytesOf = sizesIn(code);
    const globals = [...code.matchAll(/^@\S+ = (?:\w+ )*global (.*) zeroinitializer, /gm)];
    const bytes = globals.reduce((sum, [, type]) => sum + this.#bytesOf(type), 0);
    this.notes.countsPages = bytes > MOST_GLOBAL_BYTES_UNWATCHED;
  }

  /** The library is most of the code, and does not recurse deeply, so it is assembled the quick way. @param {Routine} routine */
  ofLibrary({ header, body }) {
    return {
      header: header.replace(
        /^(.*? @_ZNK?St3__2.*\)(?: unnamed_addr)?) (#\d+)/,
        "$1 noinline optnone $2",
      ),
      body: this.#withPagesCounted(withClock(body.filter(({ fillsUnset }) => !fillsUnset))),
    };
  }

  /** @param {Routine} routine */
  ofProgram({ header, body, line }) {
    if (!this.#options.fromTheLeft) {
      const reordered = withArgumentsFromTheRight(body, this.#sourceFrom);
      this.notes.reorderedLines.push(...reordered.lines);
      body = reordered.body;
    }
    if (this.#options.fallsOffAnEnd && !MAIN.test(header)) body = withResultsPassedOn(body);
    body = this.#withUnsetLocals(this.#withStackChecks(body, line));
    return {
      header,
      body: withLines(this.#withPagesCounted(withCheckedAccesses(withClock(body)))),
    };
  }

  /** @param {Instruction} instruction */
  #sourceFrom = ({ line = 0, column = 1 }) =>
    new TextDecoder().decode(this.#sourceLines[line - 1]?.subarray(column - 1));

  /** @param {Instruction | undefined} declaration @param {number} bytes @returns {number} Its place in the list. */
  #addLocal(declaration, bytes) {
    const name = declaration && /^\w+/.exec(this.#sourceFrom(declaration))?.[0];
    return this.notes.locals.push({ name: name ?? "", line: declaration?.line ?? 0, bytes }) - 1;
  }

  /** Fresh memory is zero here, which would hide the mistake. @param {Instruction[]} body */
  #withUnsetLocals(body) {
    return body.map((instruction) => {
      const written = instruction.fillsUnset && writeOf(instruction, this.#bytesOf);
      if (!written) return instruction;
      return added(`call void @cornice_unset(${written}, i32 ${this.#addLocal(instruction, 0)})`);
    });
  }

  /** Each check names the local that is most to blame. @param {Instruction[]} body @param {number | undefined} line */
  #withStackChecks(body, line) {
    const start = body.findIndex(({ text }, at) => at > 0 && !text.includes(" = alloca "));
    const [largest] = body
      .slice(1, start)
      .map((room) => ({ room, bytes: this.#bytesOf(listIn(room.text.split(" alloca ")[1])[0]) }))
      .sort((a, b) => b.bytes - a.bytes);
    const name = largest && resultOf(largest.room);
    const firstUse = body.find((instruction) => namesIn(instruction).includes(name ?? ""));
    const enter = `call void @cornice_enter(i32 ${this.#addLocal(firstUse, largest?.bytes ?? 0)})`;
    const rest = body.slice(start).flatMap((instruction, at, all) => {
      if (/^ret\b/.test(instruction.text))
        return [added("call void @cornice_leave()"), instruction];
      if (!/^%vla\d* = alloca /.test(instruction.text)) return instruction;
      const fill = all.slice(at).find(({ fillsUnset }) => fillsUnset);
      const local = this.#addLocal(fill, Infinity);
      return [instruction, added(`call void @cornice_check_stack(i32 ${local})`)];
    });
    return [...body.slice(0, start), added(enter, line), ...rest];
  }

  /** @param {Instruction[]} body */
  #withPagesCounted(body) {
    if (!this.notes.countsPages) return body;
    return body.flatMap((instruction) => {
      const written = writeOf(instruction, this.#bytesOf);
      if (!written) return instruction;
      return [added(`call void @cornice_touch(${written})`, instruction.line), instruction];
    });
  }
}

/**
 * @typedef {object} Options
 * @property {string} source
 * @property {boolean} fallsOffAnEnd Some function may end without its `return`.
 * @property {boolean} [fromTheLeft] Arguments are worked out in Clang's own order.
 */

/** @param {string} code LLVM's text, with line tables. @param {Options} options */
export function instrumented(code, options) {
  const instrumenter = new Instrumenter(code, options);
  const changed = withRoutines(code, (routine) =>
    routine.line === undefined ? instrumenter.ofLibrary(routine) : instrumenter.ofProgram(routine),
  );
  return {
    code: changed.replace(/^declare .*@cornice_misused\(.*/m, "") + DECLARATIONS,
    notes: instrumenter.notes,
  };
}
