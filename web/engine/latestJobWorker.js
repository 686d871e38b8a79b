/** @import { Remote } from "comlink" */
/** @import { Progress } from "../model/types.js" */
/** @import { Service } from "./worker.js" */
import { RemoteWorker, WorkerLost } from "./remoteWorker.js";
import SolverWorker from "./worker.js?worker&inline";

/** How long an unwanted job may go on. Most end sooner than a new worker would start. */
const PATIENCE_MS = 100;

/**
 * @typedef {object} Job
 * @property {(service: Remote<Service>) => Promise<any>} work
 * @property {(progress: Progress) => void} [onProgress]
 * @property {(result: any) => void} resolve
 * @property {(error: unknown) => void} reject
 */

/** After a trap or a stack overflow, the module's memory cannot be trusted. @param {unknown} error */
const isFatal = (error) =>
  error instanceof WorkerLost ||
  (error instanceof Error && ["RuntimeError", "RangeError"].includes(error.name));

/** A worker that does one job at a time, for callers who want only their latest job done. */
export class LatestJobWorker {
  #module;
  /** @type {{ worker: RemoteWorker<Service>, ready: Promise<void> } | undefined} */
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

  /** Starts the worker ahead of its first job. */
  prepare() {
    // That job will meet any failure again.
    if (!this.#link && !this.#running) this.run(async () => {}).catch(() => {});
  }

  cancel() {
    this.#wanted?.resolve(undefined);
    this.#wanted = undefined;
    if (this.#running) this.#impatience ??= setTimeout(() => this.#endWorker(), PATIENCE_MS);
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
    await this.#attempt(job).then(job.resolve, job.reject);
    if (this.#wanted === job) this.#wanted = undefined;
    this.#begin();
  }

  /** If the worker dies, the job gets one more try in a new one. @param {Job} job @returns {Promise<unknown>} */
  async #attempt(job, retried = false) {
    try {
      this.#link ??= this.#startWorker();
      const { worker, ready } = this.#link;
      await ready;
      return await worker.call(job.work);
    } catch (error) {
      if (!isFatal(error)) throw error;
      this.#endWorker();
      if (job !== this.#wanted) return undefined;
      if (retried) throw new Error("the worker stopped unexpectedly, twice");
      return this.#attempt(job, true);
    }
  }

  #startWorker() {
    /** @type {RemoteWorker<Service>} */
    const worker = new RemoteWorker(new SolverWorker(), ({ progress }) => {
      if (progress && this.#running === this.#wanted) this.#running?.onProgress?.(progress);
    });
    return { worker, ready: worker.call((service) => service.start(this.#module)) };
  }

  #endWorker() {
    this.#link?.worker.end();
    this.#link = undefined;
  }
}
