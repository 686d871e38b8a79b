/** @import { RunnerService } from "../compiler/runnerWorker.js" */
/** @import { Run } from "../model/types.js" */
import { RUNNER_SCRIPT } from "../compiler/manifest.js";
import { HostedWorker } from "./hostedWorker.js";

/** A program stops itself at the time limit, unless it is held up in the C library, as by `sleep`. */
const GRACE_MS = 1000;
const OVERDUE = Symbol();

/** Runs a compiled program, in a worker of its own. */
export class Runner {
  #binary;
  /** @type {HostedWorker<RunnerService> | undefined} */
  #worker;
  #lastEnd = performance.now();

  /** @param {Uint8Array<ArrayBuffer>} binary */
  constructor(binary) {
    this.#binary = binary;
  }

  /** @param {{ input: string, timeLimit: number }} request In seconds. @returns {Promise<Run>} */
  async run(request) {
    const run = await this.#watch(request);
    const now = performance.now();
    const overhead = Math.max(0, (now - this.#lastEnd) / 1000 - run.seconds);
    this.#lastEnd = now;
    return { ...run, overhead };
  }

  /** @param {{ input: string, timeLimit: number }} request @returns {Promise<Run>} */
  async #watch({ input, timeLimit }) {
    const worker = this.#worker ?? (await this.#start());
    const timer = setTimeout(() => this.end(OVERDUE), 1000 * timeLimit + GRACE_MS);
    try {
      return await worker.call((service) => service.run(input, timeLimit));
    } catch (error) {
      if (error !== OVERDUE) throw error;
      return { ending: "timedOut", output: "", seconds: timeLimit + GRACE_MS / 1000 };
    } finally {
      clearTimeout(timer);
    }
  }

  /** @param {unknown} [reason] What the run that is under way will throw. */
  end(reason) {
    this.#worker?.end(reason);
    this.#worker = undefined;
  }

  async #start() {
    /** @type {HostedWorker<RunnerService>} */
    const worker = new HostedWorker(RUNNER_SCRIPT);
    this.#worker = worker;
    await worker.call((service) => service.load(this.#binary));
    return worker;
  }
}
