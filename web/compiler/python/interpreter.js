// Python programs in Pyodide. `harness.py` is the other side.

/** @import { PyodideInterface } from "pyodide" */
/** @import { Remark, Request, Run } from "../../code/languages/language.js" */
import { isCallLimit, mebibytes, Printout, printoutFor, Stopwatch } from "../limits.js";
import { tidied } from "../pasted.js";
import harness from "./harness.py?raw";

const SIGINT = 2;
/** Python also asks as it starts to handle a signal, and would never get further. */
const ASKINGS_FOR_A_SIGNAL = 7;

export class Interpreter {
  /** After a trap, its memory cannot be trusted. */
  broken = false;
  #pyodide;
  #harness;
  /** @type {WebAssembly.Memory} */
  #memory;
  #bytesAtStart;

  /** @param {PyodideInterface} pyodide */
  constructor(pyodide) {
    this.#pyodide = pyodide;
    this.#memory = /** @type {any} */ (pyodide)._module.memory;
    const names = pyodide.toPy({});
    pyodide.runPython(harness, { globals: names, filename: "harness.py" });
    this.#harness = { prepare: names.get("prepare"), run: names.get("run") };
    this.#bytesAtStart = this.#memory.buffer.byteLength;
  }

  /** @param {string} source @returns {Remark[]} */
  prepare(source) {
    return JSON.parse(this.#harness.prepare(tidied(source)));
  }

  /** @param {string} source @param {Request} request @returns {Run} */
  run(source, { input, timeLimit, memoryLimit, errorBytes }) {
    const [output, errors, stopwatch] = [
      printoutFor(input),
      new Printout(errorBytes),
      new Stopwatch(),
    ];
    /** @param {Printout} printout */
    const into = (printout) => ({
      write(/** @type {Uint8Array} */ bytes) {
        printout.add(bytes);
        return bytes.length;
      },
    });
    this.#pyodide.setStdout(into(output));
    this.#pyodide.setStderr(into(errors));
    this.#limitMemory(memoryLimit);
    // Python reads this every few steps. Shared memory is meant here, which a static host cannot allow.
    let askings = 0;
    const signal = {
      get 0() {
        if (++askings % ASKINGS_FOR_A_SIGNAL > 0) return 0;
        return output.overflowed || stopwatch.seconds > timeLimit ? SIGINT : 0;
      },
      set 0(_) {},
    };
    this.#pyodide.setInterruptBuffer(/** @type {any} */ (signal));
    const how = this.#endingOf(source, input);
    if (output.overflowed) how.ending = "flooded";
    if (how.fault?.kind === "overMemory") how.fault.args = { limit: mebibytes(memoryLimit) };
    const { seconds } = stopwatch;
    return { ...how, output: output.text, errors: errors.text, seconds, warnings: [] };
  }

  /** @param {string} source @param {string} input @returns {Pick<Run, "ending" | "fault">} */
  #endingOf(source, input) {
    try {
      const how = JSON.parse(this.#harness.run(tidied(source), input));
      this.#pyodide.setInterruptBuffer(/** @type {any} */ (undefined));
      return how;
    } catch (error) {
      this.broken = true;
      if (!isCallLimit(error)) throw error;
      return { ending: "inconclusive" };
    }
  }

  /** Python's own memory does not count. Past the limit, the program gets a `MemoryError`. @param {number} bytes */
  #limitMemory(bytes) {
    const memory = this.#memory;
    memory.grow = (pages) => {
      const wanted = memory.buffer.byteLength + pages * 2 ** 16;
      if (wanted > this.#bytesAtStart + bytes) throw new RangeError("over the memory limit");
      return WebAssembly.Memory.prototype.grow.call(memory, pages);
    };
  }
}
