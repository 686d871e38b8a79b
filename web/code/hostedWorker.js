/** @import { Remote } from "comlink" */
import { wrap } from "comlink";

/** The worker's script did not load, or the worker died. */
export class WorkerLost extends Error {}

/**
 * A worker whose script lies beside the page. Unlike a plain call, one made here never hangs.
 * @template Service
 */
export class HostedWorker {
  #worker;
  /** @type {Remote<Service>} */
  #service;
  /** @type {(reason: unknown) => void} */
  #fail = () => {};
  /** @type {Promise<never>} */
  #failure = new Promise((_, reject) => {
    this.#fail = reject;
  });

  /** @param {string} script @param {(data: any) => void} [onMessage] */
  constructor(script, onMessage) {
    this.#failure.catch(() => {});
    this.#worker = new Worker(script);
    this.#worker.onmessage = ({ data }) => onMessage?.(data);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.end(new WorkerLost(event.message));
    };
    this.#service = wrap(this.#worker);
  }

  /** @template T @param {(service: Remote<Service>) => Promise<T>} work */
  call(work) {
    return Promise.race([this.#failure, work(this.#service)]);
  }

  /** @param {unknown} [reason] What the calls that are under way will throw. */
  end(reason) {
    this.#worker.terminate();
    this.#fail(reason);
  }
}
