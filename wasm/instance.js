// Internal: every function that the C++ exposes. index.js is the public part.

/** @import { MainModule, Progress } from "./generated/glue.js" */
import startGlue from "./generated/glue.js";

/** @typedef {MainModule} Instance */

/**
 * Starts a compiled module, with a memory of its own.
 * @param {WebAssembly.Module} module
 * @param {() => ((progress: Progress) => void) | undefined} newListener Is called as each long
 *   search begins, and gives the function that hears of its progress.
 * @returns {Promise<Instance>}
 */
export async function instantiate(module, newListener = () => undefined) {
  /** @type {() => Record<string, any>} */
  const start = () => startGlue({ compiled: module, newListener });
  /** @type {Record<string, any> | undefined} */
  let bindings = start();

  /**
   * An exception that passes through C++ skips its destructors and strands its stack, as when
   * memory runs out or an argument's getter throws. So the next call gets a new instance, and
   * what the old one held, such as a hunt under way, is lost.
   * @param {string} name
   * @param {unknown[]} args
   */
  function call(name, ...args) {
    bindings ??= start();
    let result;
    try {
      result = bindings[name](...args);
    } catch (error) {
      bindings = undefined;
      throw error;
    }
    if (result instanceof Error) throw result;
    return result;
  }

  const functions = Object.entries(bindings)
    .filter(([, value]) => typeof value === "function" && value !== newListener)
    .map(([name]) => [name, call.bind(null, name)]);
  return Object.fromEntries(functions);
}
