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
  replace: async () => {},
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

  /**
   * Deletes records and adds one, in one transaction. It waits for no reply before it commits, so
   * it can finish after the page has gone.
   * @param {string[]} keys
   * @param {[Summary, unknown]} [record]
   */
  async replace(keys, record) {
    await this.#within(WRITE_MS, (database) => {
      const transaction = database.transaction(STORES, "readwrite");
      const [drafts, boards] = STORES.map((name) => transaction.objectStore(name));
      // The additions come first: if one throws, nothing has been deleted.
      const additions = record ? [boards.put(record[1], record[0].key), drafts.put(record[0])] : [];
      const deletions = keys.flatMap((key) => [boards.delete(key), drafts.delete(key)]);
      transaction.commit();
      return Promise.all([...additions, ...deletions, transaction.done]);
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
