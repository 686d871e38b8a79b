// One run of a compiled program, which gets standard input and output and nothing else.

/** @import { Run } from "../model/types.js" */
import { ConsoleStdout, File, OpenFile, WASI } from "@bjorn3/browser_wasi_shim";
import { STACK_BYTES } from "./clang.js";

/** The right output for a hundred boards is under 2 KiB. */
const MOST_OUTPUT_BYTES = 2 ** 17;

/** Thrown through the program, to end it. */
class Stop {
  /** @param {Pick<Run, "ending" | "line" | "index" | "size">} how */
  constructor(how) {
    this.how = how;
  }
}

/** Each browser has its own words for its limit on nested calls. @param {unknown} error */
const isCallLimit = (error) =>
  error instanceof Error && /call stack|too much recursion/i.test(error.message);

/** @param {unknown} error @param {number} stackPointer @returns {Stop["how"]} */
function endingOf(error, stackPointer) {
  if (error instanceof Stop) return error.how;
  // The stack grows down to address 0, and is larger than any judge's.
  if (stackPointer < 0 || stackPointer > STACK_BYTES) return { ending: "recursedTooDeep" };
  // That limit is a few thousand calls, which a right program may need.
  return { ending: isCallLimit(error) ? "inconclusive" : "crashed" };
}

/**
 * Throws if the browser cannot start the program.
 * @param {WebAssembly.Module} module
 * @param {string} input
 * @param {number} timeLimit In seconds. The C library does not heed it, so the caller must be able to end the worker.
 * @returns {Promise<Run>}
 */
export async function runProgram(module, input, timeLimit) {
  const output = new Uint8Array(MOST_OUTPUT_BYTES);
  let length = 0;
  let start = 0;
  const seconds = () => (performance.now() - start) / 1000;
  function checkTime() {
    if (seconds() > timeLimit) throw new Stop({ ending: "timedOut" });
  }
  /** @param {Uint8Array} bytes */
  function print(bytes) {
    if (length + bytes.length > output.length) throw new Stop({ ending: "flooded" });
    output.set(bytes, length);
    length += bytes.length;
  }
  const streams = [
    new OpenFile(new File(new TextEncoder().encode(input), { readonly: true })),
    new ConsoleStdout(print),
    new ConsoleStdout(checkTime),
  ];
  const wasi = new WASI(["program"], [], streams, { debug: false });
  const runner = {
    checkTime,
    /** @param {number} line @param {number} index @param {number} size */
    outOfBounds(line, index, size) {
      throw new Stop({ ending: "outOfBounds", line, index, size });
    },
    outOfMemory() {
      throw new Stop({ ending: "outOfMemory" });
    },
  };
  const imports = { wasi_snapshot_preview1: wasi.wasiImport, runner };
  const instance = /** @type {any} */ (await WebAssembly.instantiate(module, imports));

  let how;
  start = performance.now();
  try {
    how = { ending: /** @type {const} */ ("exited"), status: wasi.start(instance) };
  } catch (error) {
    how = endingOf(error, instance.exports.__stack_pointer.value);
  }
  return { ...how, output: output.slice(0, length), seconds: seconds() };
}
