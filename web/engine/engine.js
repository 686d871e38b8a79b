/** @import { Remote } from "comlink" */
/** @import { Format, Puzzle, WriteOptions } from "../model/types.js" */
/** @import { Service } from "./worker.js" */
import { compile } from "../../wasm/binary.js";
import { instantiate } from "../../wasm/instance.js";
import { LatestJobWorker } from "./latestJobWorker.js";

/** Up to this many squares, a link is written within a few milliseconds. */
const QUICK_SQUARES = 128 * 128;

/** The library, twice over: on the page's thread for quick calls, and in workers for long ones. */
export class Engine {
  #module;

  static async start() {
    const module = await compile();
    return new Engine(module, await instantiate(module));
  }

  /** @param {WebAssembly.Module} module @param {Awaited<ReturnType<typeof instantiate>>} quick */
  constructor(module, quick) {
    this.#module = module;
    this.quick = quick;
    this.rules = quick.rules();
    this.limits = quick.limits();
  }

  /** Its worker starts with its first job. */
  newWorker() {
    return new LatestJobWorker(this.#module);
  }

  /**
   * Does one job in a worker of its own.
   * @template T
   * @param {(service: Remote<Service>) => Promise<T>} work
   */
  async once(work) {
    const worker = this.newWorker();
    return /** @type {T} */ (await worker.run(work).finally(() => worker.close()));
  }

  /**
   * @param {Puzzle[]} puzzles
   * @param {Format} format
   * @param {LatestJobWorker} worker Does the work for large boards.
   * @param {WriteOptions} [options]
   * @returns {Promise<string | undefined>} Nothing if the worker has moved on to another job.
   */
  async write(puzzles, format, worker, options) {
    if (!isQuick(puzzles)) return worker.run((service) => service.write(puzzles, format, options));
    worker.cancel();
    return this.quick.write(puzzles, format, options);
  }
}

/** @param {Puzzle[]} puzzles */
export const isQuick = (puzzles) =>
  puzzles.reduce((squares, { walls }) => squares + walls.length, 0) <= QUICK_SQUARES;

/** The throw limit, where the rules heed one. @param {Engine["quick"]} library @param {Puzzle} puzzle */
export const limitOf = (library, { rules, maxThrows }) =>
  library.rules()[rules].defaultLimit && maxThrows;
