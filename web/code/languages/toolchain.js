// The page's side of a compiler or an interpreter, which lives in a worker beside the page.

/** @import { Remote } from "comlink" */
/** @import { Part } from "../../compiler/manifest.js" */
/** @import { Run } from "./language.js" */
import { signal } from "@preact/signals";
import { CACHE } from "../../compiler/manifest.js";
import { RemoteWorker } from "../../engine/remoteWorker.js";

/** Clang holds over half a gigabyte, which is given back after this long without work. */
const IDLE_MS = 10 * 60_000;
/** How long an unwanted call may go on. Most end sooner than a new worker would start. */
const PATIENCE_MS = 500;
/** A program stops itself at its time limit, unless it is held up inside a library. */
const GRACE_SECONDS = 2;
const OVERDUE = Symbol();

/** @param {Part[]} parts */
const sizeOf = (parts) => parts.reduce((sum, { bytes }) => sum + bytes, 0);

/** @template {{ load: (parts: Part[]) => Promise<void> }} Service */
export class Toolchain {
  /** How many bytes must be fetched before it can start. Known once it is measured. */
  missing = signal(/** @type {number | undefined} */ (undefined));
  /** How many of those have come. */
  fetched = signal(0);
  loaded = signal(false);
  #script;
  #parts;
  /** @type {RemoteWorker<Service> | undefined} */
  #worker;
  /** @type {Promise<unknown>} */
  #lastCall = Promise.resolve();
  /** @type {number | undefined} */
  #idleness;

  /**
   * @param {string} script Its address from the page. The parts lie beside it.
   * @param {Part[]} [parts]
   * @param {number} [memoryBytes] About what it takes once started.
   */
  constructor(script, parts = [], memoryBytes = 0) {
    this.#script = script;
    this.#parts = parts;
    this.memoryBytes = memoryBytes;
  }

  /** Finds what is `missing`. It fetches and starts nothing. */
  async measure() {
    const kept = await Promise.all(this.#parts.map((part) => this.#isKept(part)));
    if (!this.#worker) this.missing.value = sizeOf(this.#parts.filter((_, at) => !kept[at]));
  }

  /**
   * Starts the worker if need be. Calls take turns.
   * @template T
   * @param {(service: Remote<Service>) => Promise<T>} work
   * @param {AbortSignal} cancelled
   * @returns {Promise<T>}
   */
  call(work, cancelled) {
    const result = this.#lastCall.then(() => this.#callNow(work, cancelled));
    this.#lastCall = result.catch(() => {});
    return result;
  }

  /**
   * A call that runs a program, and ends even if the program does not.
   * @param {(service: Remote<Service>) => Promise<Run>} work
   * @param {number} timeLimit In seconds.
   * @param {AbortSignal} cancelled
   * @returns {Promise<Run>}
   */
  async run(work, timeLimit, cancelled) {
    const seconds = timeLimit + GRACE_SECONDS;
    let timer;
    try {
      return await this.call((service) => {
        timer = setTimeout(() => this.end(OVERDUE), 1000 * seconds);
        return work(service);
      }, cancelled);
    } catch (error) {
      if (error !== OVERDUE) throw error;
      return { ending: "timedOut", output: "", errors: "", seconds, warnings: [] };
    } finally {
      clearTimeout(timer);
    }
  }

  /** @param {unknown} [reason] What the call that is under way will throw. */
  end(reason) {
    this.#worker?.end(reason);
    this.#worker = undefined;
    this.loaded.value = false;
  }

  /** @template T @param {(service: Remote<Service>) => Promise<T>} work @param {AbortSignal} cancelled */
  async #callNow(work, cancelled) {
    cancelled.throwIfAborted();
    let impatience;
    const giveUp = () => {
      impatience = setTimeout(() => this.end(cancelled.reason), PATIENCE_MS);
    };
    cancelled.addEventListener("abort", giveUp);
    clearTimeout(this.#idleness);
    try {
      return await (this.#worker ?? (await this.#start())).call(work);
    } catch (error) {
      this.end();
      this.measure();
      throw error;
    } finally {
      cancelled.removeEventListener("abort", giveUp);
      clearTimeout(impatience);
      this.#idleness = setTimeout(() => this.end(), IDLE_MS);
    }
  }

  async #start() {
    this.fetched.value = 0;
    /** @type {RemoteWorker<Service>} */
    const worker = new RemoteWorker(new Worker(this.#script), ({ fetched }) => {
      if (fetched !== undefined) this.fetched.value = fetched;
    });
    this.#worker = worker;
    await worker.call((service) => /** @type {Service} */ (service).load(this.#parts));
    this.missing.value = 0;
    this.loaded.value = true;
    return worker;
  }

  /** @param {Part} part */
  async #isKept({ file }) {
    try {
      const address = new URL(file, new URL(this.#script, location.href));
      return Boolean(await caches.match(address, { cacheName: CACHE }));
    } catch {
      return false;
    }
  }
}
