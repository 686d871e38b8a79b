/** @import { Remote } from "comlink" */
/** @import { Progress } from "../model/types.js" */
/** @import { Service } from "./worker.js" */
import { wrap } from "comlink";
import SolverWorker from "./worker.js?worker&inline";

/** How long an unwanted job may go on. Most end sooner than a new worker would start. */
const PATIENCE_MS = 100;

/**
 * @typedef {object} Job
 * @property {(service: Remote<Service>) => Promise<any>} work
 * @property {(progress: Progress) => void} [onProgress]
 * @property {boolean} [retried]
 * @property {(result: any) => void} resolve
 * @property {(error: unknown) => void} reject
 */

/** After a trap or a stack overflow, the module's memory cannot be trusted. @param {unknown} error */
const isFatal = (error) =>
  error instanceof Error && ["RuntimeError", "RangeError"].includes(error.name);

/** A worker that does one job at a time, for callers who want only their latest job done. */
export class LatestJobWorker {
  #module;
  /** @type {{ worker: Worker, ready: Promise<Remote<Service>> } | undefined} */
  #link;
  /** @type {Job | undefined} */
  #running;
  /** @type {Job | undefined} */
  #wanted;
  /** @type {number | undefined} */
  #impatience;

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.#module = module;
  }

  /**
   * Gives `undefined` if the job is cancelled or a later one takes its place, so a late reply
   * never reaches the caller.
   * @template T
   * @param {(service: Remote<Service>) => Promise<T>} work
   * @param {(progress: Progress) => void} [onProgress]
   * @returns {Promise<T | undefined>}
   */
  run(work, onProgress) {
    this.cancel();
    return new Promise((resolve, reject) => {
      this.#wanted = { work, onProgress, resolve, reject };
      if (!this.#running) this.#begin();
    });
  }

  cancel() {
    this.#wanted?.resolve(undefined);
    this.#wanted = undefined;
    if (!this.#running) return;
    this.#impatience ??= setTimeout(() => {
      this.#endWorker();
      this.#begin();
    }, PATIENCE_MS);
  }

  close() {
    this.cancel();
    this.#endWorker();
  }

  async #begin() {
    clearTimeout(this.#impatience);
    this.#impatience = undefined;
    const job = this.#wanted;
    this.#running = job;
    if (!job) return;
    try {
      this.#link ??= this.#startWorker();
      job.resolve(await job.work(await this.#link.ready));
    } catch (error) {
      if (this.#running === job && isFatal(error)) return this.#recover();
      job.reject(error);
    }
    if (this.#running !== job) return;
    if (this.#wanted === job) this.#wanted = undefined;
    this.#begin();
  }

  /** The worker has died. Its job gets one more try, in a new one. */
  #recover() {
    this.#endWorker();
    const job = this.#running;
    if (job && job === this.#wanted) {
      if (job.retried) job.reject(new Error("the worker stopped unexpectedly, twice"));
      // A copy, so that whatever the first try still does is ignored.
      this.#wanted = job.retried ? undefined : { ...job, retried: true };
    }
    this.#begin();
  }

  #startWorker() {
    const worker = new SolverWorker();
    const onDeath = () => worker === this.#link?.worker && this.#recover();
    worker.addEventListener("messageerror", onDeath);
    worker.addEventListener("error", (event) => {
      event.preventDefault();
      onDeath();
    });
    worker.addEventListener("message", ({ data }) => {
      const current = worker === this.#link?.worker && this.#running === this.#wanted;
      if (current && data.progress) this.#running?.onProgress?.(data.progress);
    });
    /** @type {Remote<Service>} */
    const service = wrap(worker);
    return { worker, ready: service.start(this.#module).then(() => service) };
  }

  #endWorker() {
    this.#link?.worker.terminate();
    this.#link = undefined;
  }
}
