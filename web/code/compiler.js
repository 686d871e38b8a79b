// The page's side of the compiler, which lives in a worker beside the page.

/** @import { Compiled } from "../compiler/compile.js" */
/** @import { CompilerService } from "../compiler/compilerWorker.js" */
/** @import { Part } from "../compiler/manifest.js" */
import { signal } from "@preact/signals";
import { CACHE, COMPILER_SCRIPT, FOLDER } from "../compiler/manifest.js";
import { HostedWorker } from "./hostedWorker.js";

/** @type {Part[]} */
// @ts-expect-error: scripts/compiler.js defines it.
const PARTS = COMPILER_PARTS;

/** Clang holds about half a gigabyte, which is given back after this long without work. */
const IDLE_MS = 10 * 60_000;

export const mayHaveCompiler = PARTS.length > 0 && location.protocol.startsWith("http");

/** @param {Part[]} parts */
const sizeOf = (parts) => parts.reduce((sum, { bytes }) => sum + bytes, 0);

/** @param {Part} part */
async function isKept({ file }) {
  try {
    return Boolean(await caches.match(FOLDER + file, { cacheName: CACHE }));
  } catch {
    return false;
  }
}

export class Compiler {
  /** How many bytes must be fetched before it can start. */
  missing = signal(/** @type {number | undefined} */ (undefined));
  /** How many of those have come. */
  fetched = signal(0);
  loaded = signal(false);
  /** @type {{ worker: HostedWorker<CompilerService>, ready: Promise<void> } | undefined} */
  #link;
  /** @type {{ source: string, compiled: Compiled } | undefined} */
  #latest;
  #wanted = false;
  /** @type {number | undefined} */
  #idleness;

  /** Finds what is missing. If nothing is, it starts while the person is still pasting. */
  async prepare() {
    if (this.#link) return;
    const kept = await Promise.all(PARTS.map(isKept));
    if (this.#link) return;
    this.missing.value = sizeOf(PARTS.filter((_, index) => !kept[index]));
    if (this.missing.value > 0) return;
    const { worker, ready } = this.#start();
    await ready
      .then(() => (this.#wanted ? undefined : worker.call((service) => service.warmUp())))
      .catch(() => worker === this.#link?.worker && this.#end());
  }

  /** @param {string} source @param {AbortSignal} cancelled */
  async compile(source, cancelled) {
    if (this.#latest?.source === source) return this.#latest.compiled;
    const { worker, ready } = this.#link ?? this.#start();
    const cancel = () => {
      this.#end();
      this.prepare();
    };
    cancelled.addEventListener("abort", cancel);
    this.#wanted = true;
    this.#stayAwhile();
    try {
      await ready;
      const compiled = await worker.call((service) => service.compile(source));
      this.#latest = { source, compiled };
      return compiled;
    } catch (error) {
      if (!cancelled.aborted) this.#end();
      throw error;
    } finally {
      this.#wanted = false;
      cancelled.removeEventListener("abort", cancel);
    }
  }

  #start() {
    this.fetched.value = 0;
    /** @type {HostedWorker<CompilerService>} */
    const worker = new HostedWorker(COMPILER_SCRIPT, ({ fetched }) => {
      if (fetched !== undefined) this.fetched.value = fetched;
    });
    const ready = worker
      .call((service) => service.load(PARTS))
      .then(() => {
        this.missing.value = 0;
        this.loaded.value = true;
      });
    this.#stayAwhile();
    this.#link = { worker, ready };
    return this.#link;
  }

  #stayAwhile() {
    clearTimeout(this.#idleness);
    this.#idleness = setTimeout(() => (this.#wanted ? this.#stayAwhile() : this.#end()), IDLE_MS);
  }

  #end() {
    this.#link?.worker.end();
    this.#link = undefined;
    this.loaded.value = false;
  }
}
