// The drafts in IndexedDB. records.js says what is in them.

/** @import { IDBPDatabase } from "idb" */
/** @import { Summary } from "./records.js" */
import { openDB } from "idb";

const DATABASE_VERSION = 1;
const STORES = ["drafts", "boards"];

/** Start-up waits for a read, so it is given less time. */
const READ_MS = 3000;
const WRITE_MS = 15_000;

/** @typedef {Pick<Database, keyof Database>} Store */

/** Holds nothing, and forgets what it is given. @type {Store} */
export const NO_DATABASE = {
  list: async () => [],
  get: async () => [undefined, undefined],
  put: async () => [undefined],
  setAside: async () => {},
  delete: async () => [undefined],
};

export class Database {
  /** @type {Promise<IDBPDatabase> | undefined} */
  #connection;

  /** The latest first. @returns {Promise<Summary[]>} */
  async list() {
    const summaries = await this.#within(READ_MS, (database) => database.getAll("drafts"));
    return summaries.sort((a, b) => b.savedAt - a.savedAt);
  }

  /** Both parts in one transaction, so that they agree. @param {string} key @returns {Promise<[Summary | undefined, unknown]>} */
  get(key) {
    return this.#within(READ_MS, (database) => {
      const transaction = database.transaction(STORES);
      const [drafts, boards] = STORES.map((name) => transaction.objectStore(name));
      return Promise.all([drafts.get(key), boards.get(key)]);
    });
  }

  /** It waits for no reply before it commits, so it can finish after the page has gone. @param {Summary} summary @param {unknown} body */
  put(summary, body) {
    return this.#within(WRITE_MS, (database) => {
      const transaction = database.transaction(STORES, "readwrite");
      const [drafts, boards] = STORES.map((name) => transaction.objectStore(name));
      const writes = [boards.put(body, summary.key), drafts.put(summary)];
      transaction.commit();
      return Promise.all([...writes, transaction.done]);
    });
  }

  /** Takes a draft off the list, unless its own tab has saved it since. @param {Summary} summary @param {number} now */
  setAside({ key, savedAt }, now) {
    return this.#within(WRITE_MS, async (database) => {
      const { store, done } = database.transaction("drafts", "readwrite");
      async function mark() {
        const stored = await store.get(key);
        if (stored?.savedAt === savedAt) await store.put({ ...stored, asideSince: now });
      }
      await Promise.all([mark(), done]);
    });
  }

  /** @param {string} key */
  delete(key) {
    return this.#within(WRITE_MS, (database) => {
      const transaction = database.transaction(STORES, "readwrite");
      const deletions = STORES.map((name) => transaction.objectStore(name).delete(key));
      return Promise.all([...deletions, transaction.done]);
    });
  }

  /**
   * @template T
   * @param {number} milliseconds
   * @param {(database: IDBPDatabase) => Promise<T>} work
   * @returns {Promise<T>}
   */
  #within(milliseconds, work) {
    return new Promise((resolve, reject) => {
      const giveUp = () => reject(new DOMException("no answer", "TimeoutError"));
      const timer = setTimeout(giveUp, milliseconds);
      this.#connection ??= this.#connect();
      this.#connection
        .then(work)
        .then(resolve, (error) => {
          this.#disconnect();
          reject(error);
        })
        .finally(() => clearTimeout(timer));
    });
  }

  async #connect() {
    return openDB("cornice", DATABASE_VERSION, {
      upgrade(database) {
        database.createObjectStore("drafts", { keyPath: "key" });
        database.createObjectStore("boards");
      },
      blocking: () => this.#disconnect(),
      terminated: () => this.#disconnect(),
    });
  }

  #disconnect() {
    this.#connection?.then((database) => database.close()).catch(() => {});
    this.#connection = undefined;
  }
}
