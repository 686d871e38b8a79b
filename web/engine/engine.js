/** @import { Remote } from "comlink" */
/** @import { Format, Puzzle, WriteOptions } from "../model/types.js" */
/** @import { Service } from "./worker.js" */
import { compile } from "../../wasm/binary.js";
import { instantiate } from "../../wasm/instance.js";
import { Lane } from "./lane.js";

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
  newLane() {
    return new Lane(this.#module);
  }

  /**
   * Does one job in a worker of its own.
   * @template T
   * @param {(service: Remote<Service>) => Promise<T>} work
   */
  async once(work) {
    const lane = this.newLane();
    return /** @type {T} */ (await lane.run(work).finally(() => lane.close()));
  }

  /**
   * @param {Puzzle[]} puzzles
   * @param {Format} format
   * @param {Lane} lane Does the work for large boards.
   * @param {WriteOptions} [options]
   * @returns {Promise<string | undefined>} Nothing if the lane has moved on to another job.
   */
  async write(puzzles, format, lane, options) {
    if (!isQuick(puzzles)) return lane.run((service) => service.write(puzzles, format, options));
    lane.cancel();
    return this.quick.write(puzzles, format, options);
  }
}

/** @param {Puzzle[]} puzzles */
export const isQuick = (puzzles) =>
  puzzles.reduce((squares, { walls }) => squares + walls.length, 0) <= QUICK_SQUARES;
