/** @import { Remote } from "comlink" */
import { wrap } from "comlink";

/** The worker's script did not load, or the worker died. */
export class WorkerLost extends Error {}

/**
 * Calls to a worker. Unlike a plain call, one made here never hangs when the worker is gone.
 * @template Service
 */
export class RemoteWorker {
  #worker;
  /** @type {Remote<Service>} */
  #service;
  #ended = new AbortController();

  /** @param {Worker} worker @param {(data: any) => void} [onMessage] */
  constructor(worker, onMessage) {
    this.#worker = worker;
    worker.onmessage = ({ data }) => this.#ended.signal.aborted || onMessage?.(data);
    worker.onmessageerror = () => this.end();
    worker.onerror = (event) => {
      event.preventDefault();
      this.end(new WorkerLost(event.message));
    };
    this.#service = wrap(worker);
  }

  /** @template T @param {(service: Remote<Service>) => Promise<T>} work @returns {Promise<T>} */
  call(work) {
    const { signal } = this.#ended;
    // A race with one long-lived promise would keep every result until the worker ends.
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const fail = () => reject(signal.reason);
      signal.addEventListener("abort", fail);
      work(this.#service)
        .then(resolve, reject)
        .finally(() => signal.removeEventListener("abort", fail));
    });
  }

  /** @param {unknown} [reason] What the calls that are under way, and any later ones, will throw. */
  end(reason = new WorkerLost()) {
    this.#worker.terminate();
    this.#ended.abort(reason);
  }
}
