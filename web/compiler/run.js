// One run of a compiled program, which gets standard input and output and nothing else.

/** @import { Remark, RemarkKind, Request, Run } from "../code/languages/language.js" */
/** @import { Notes } from "./instrument/index.js" */
import { ConsoleStdout, File, OpenFile, WASI } from "@bjorn3/browser_wasi_shim";
import { STACK_BYTES } from "./clang.js";
import { isCallLimit, mebibytes, Printout, printoutFor, Stopwatch } from "./limits.js";

/**
 * @typedef {object} Executable
 * @property {WebAssembly.Module} module
 * @property {Notes} notes
 * @property {number} [zeroed] So many of `notes.locals` start as zero.
 */

const TURNS_BETWEEN_LOOKS = 4096;
/** How long a program that is to be stopped is watched, to see which of its loops still turn. */
const TURNS_WATCHED = 100_000;
const WATCH_SECONDS = 0.2;
/** A local that takes this share of the stack is to blame when that is full. */
const LARGE_SHARE_OF_STACK = 1 / 16;

/** Thrown through the program, to end it. */
class Stop {
  /** @param {Run["ending"]} ending @param {Omit<Remark, "severity">} fault */
  constructor(ending, fault) {
    this.ending = ending;
    /** @type {Remark} */
    this.fault = { severity: "error", ...fault };
  }
}

/** Finds the loop that a program is stuck in: those around it no longer turn, so it is the outermost that does. */
class LoopWatch {
  turns = 0;
  depth = Infinity;
  line = 0;

  /** @param {number} line @param {number} depth Of calls. */
  see(line, depth) {
    this.turns++;
    const isOuter = depth < this.depth || (depth === this.depth && line < this.line);
    if (line > 0 && isOuter) Object.assign(this, { line, depth });
  }
}

/** Holds a running program to its limits, and answers the calls of `support/checks.c`. */
class Supervisor {
  stopwatch = new Stopwatch();
  /** One of a kind for each line. @type {Map<string, Remark>} */
  warnings = new Map();
  memory = { globals: 0, heap: 0, stack: 0 };
  /** The instance's exports. @type {any} */
  program;
  #request;
  #locals;
  #watch = new LoopWatch();

  /** @param {Request} request @param {Notes} notes */
  constructor(request, { locals }) {
    this.output = printoutFor(request.input);
    this.errors = new Printout(request.errorBytes);
    this.#request = request;
    this.#locals = locals;
  }

  get memoryBytes() {
    return this.memory.globals + this.memory.heap + this.memory.stack;
  }

  imports = {
    /** @param {number} loopLine @returns {number} How many turns to let pass. */
    look: (loopLine) => {
      const watch = this.#watch;
      const { overflowed } = this.output;
      if (watch.turns === 0 && !overflowed && !this.#isLate()) return TURNS_BETWEEN_LOOKS;
      watch.see(loopLine, this.program.depth());
      const overdue = watch.turns % TURNS_BETWEEN_LOOKS === 0 && this.#isLate(WATCH_SECONDS);
      if (watch.turns < TURNS_WATCHED && !overdue) return 0;
      const ending = overflowed ? "flooded" : "timedOut";
      throw watch.line
        ? new Stop(ending, { kind: "inLoop", line: watch.line })
        : this.#stop(ending, "busy");
    },
    /** @param {number} bytes @param {number} place */
    stackGrew: (bytes, place) => {
      const { stackLimit } = this.#request;
      const size = bytes >>> 0;
      this.memory.stack = size;
      if (size <= stackLimit) return;
      const { name, line, bytes: own } = this.#locals[place];
      const limit = mebibytes(stackLimit);
      if (own < stackLimit * LARGE_SHARE_OF_STACK) {
        throw this.#stop("outOfStack", "stackFull", { depth: this.program.depth(), limit });
      }
      const args = { name, size: mebibytes(size), limit };
      throw new Stop("outOfStack", { kind: "largeLocal", line, args });
    },
    /** @param {number} bytes */
    heapGrew: (bytes) => this.#use("heap", bytes >>> 0),
    /** @param {number} bytes */
    pageTouched: (bytes) => this.#use("globals", bytes),
    /** @param {number} index @param {number} size @param {number} writes @param {number} crashes */
    outside: (index, size, writes, crashes) => {
      if (crashes) throw this.#stop("crashed", "indexOutside", { index, size });
      this.#warn(writes ? "writesOutside" : "readsOutside", { index, size });
    },
    nullPointer: () => {
      throw this.#stop("crashed", "nullPointer");
    },
    /** @param {number} address Of the C++ library's message. */
    misused: (address) => {
      const message = this.#textAt(address);
      if (message === "address") throw this.#stop("crashed", "badAddress");
      if (message === "division") throw this.#stop("crashed", "dividesByZero");
      if (/\bpop(_\w+)?\b.*empty/.test(message)) throw this.#stop("crashed", "popsEmpty");
      if (message.includes("empty")) this.#warn("readsEmpty");
      // A vector's index has a check of its own, which knows more.
      else if (!message.includes("vector[]")) this.#warn("outsideContainer");
    },
    /** @param {number} address Of the C++ library's message. */
    threw: (address) => {
      const name = /^\w+/.exec(this.#textAt(address))?.[0] ?? "";
      throw this.#stop("crashed", name === "out_of_range" ? "outOfRange" : "throws", { name });
    },
    /** @param {number} address */
    assertFailed: (address) => {
      throw this.#stop("crashed", "assertion", { condition: this.#textAt(address) });
    },
  };

  /** WASI's `poll_oneoff`, which only `sleep` calls. It counts the time, and does not wait. @param {number} request @param {number} event */
  sleep = (request, event) => {
    const [nanosecondsAt, errorAt] = [24, 8];
    const memory = new DataView(this.program.memory.buffer);
    this.stopwatch.add(Number(memory.getBigUint64(request + nanosecondsAt, true)) / 1e9);
    if (this.#isLate()) throw this.#stop("timedOut", "busy");
    memory.setUint16(event + errorAt, 0);
    return 0;
  };

  /** @param {unknown} error What came out of the program. @returns {Stop} */
  stopFor(error) {
    if (error instanceof Stop) return error;
    if (isCallLimit(error)) {
      return this.#stop("inconclusive", "nested", { depth: this.program.depth() });
    }
    return this.#stop("crashed", /out of bounds/i.test(String(error)) ? "badAddress" : "aborted");
  }

  #isLate(grace = 0) {
    return this.stopwatch.seconds > this.#request.timeLimit + grace;
  }

  /** @param {"globals" | "heap"} part @param {number} bytes */
  #use(part, bytes) {
    const { memoryLimit } = this.#request;
    this.memory[part] += bytes;
    if (this.memoryBytes <= memoryLimit) return;
    throw this.#stop("outOfMemory", "overMemory", { limit: mebibytes(memoryLimit) });
  }

  /** @param {Run["ending"]} ending @param {RemarkKind} kind @param {Remark["args"]} [args] */
  #stop(ending, kind, args) {
    return new Stop(ending, { kind, args, line: this.program.line() || undefined });
  }

  /** @param {RemarkKind} kind @param {Remark["args"]} [args] */
  #warn(kind, args) {
    const line = this.program.line();
    const key = kind + line;
    if (!this.warnings.has(key)) this.warnings.set(key, { severity: "warning", kind, line, args });
  }

  /** @param {number} address */
  #textAt(address) {
    const bytes = new Uint8Array(this.program.memory.buffer, address);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  }
}

/**
 * Throws if the browser cannot start the program. The C library does not heed the time limit, so the
 * caller must be able to end the worker.
 * @param {Executable} executable
 * @param {Request} request
 * @returns {Promise<Run>}
 */
export async function runProgram({ module, notes, zeroed = 0 }, request) {
  const supervisor = new Supervisor(request, notes);
  const { output, errors } = supervisor;
  const streams = [
    new OpenFile(new File(new TextEncoder().encode(request.input), { readonly: true })),
    new ConsoleStdout(output.add),
    new ConsoleStdout(errors.add),
  ];
  const wasi = new WASI(["program"], [], streams, { debug: false });
  const instance = /** @type {any} */ (
    await WebAssembly.instantiate(module, {
      wasi_snapshot_preview1: { ...wasi.wasiImport, poll_oneoff: supervisor.sleep },
      runner: supervisor.imports,
    })
  );
  const program = instance.exports;
  supervisor.program = program;
  program.zeroLocals(zeroed);
  if (!notes.countsPages)
    supervisor.memory.globals = program.memory.buffer.byteLength - STACK_BYTES;

  /** @type {Pick<Run, "ending" | "status" | "fault" | "depth">} */
  let how;
  try {
    const status = wasi.start(instance);
    how = output.overflowed ? { ending: "flooded" } : { ending: "exited", status };
  } catch (error) {
    how = { ...supervisor.stopFor(error), depth: program.depth() };
  }
  return {
    ...how,
    output: output.text,
    errors: errors.text,
    seconds: supervisor.stopwatch.seconds,
    memoryBytes: supervisor.memoryBytes,
    warnings: [...supervisor.warnings.values()],
  };
}
