// The drafts in IndexedDB. docs/storage.md gives the format, which must stay readable for ever.

/** @import { IDBPDatabase } from "idb" */
/** @import { Packed } from "../engine/packing.js" */
/** @import { Puzzle } from "../model/types.js" */
import { openDB } from "idb";

/**
 * All that a list needs. The boards are in a store of their own, under the same key.
 * @typedef {object} Draft
 * @property {number} version
 * @property {string} key
 * @property {number} savedAt
 * @property {number} count
 * @property {number} index
 * @property {number} width
 * @property {number} height
 * @property {Puzzle} miniature
 */

export const RECORD_VERSION = 1;
const DATABASE_VERSION = 1;
const STORES = ["drafts", "boards"];

/** Start-up waits for a read, so it is given less time. */
const READ_MS = 3000;
const WRITE_MS = 15_000;

/** @param {Draft} draft */
export const isNewer = (draft) => draft.version > RECORD_VERSION;

export class Database {
  /** @type {Promise<IDBPDatabase> | undefined} */
  #connection;

  /** The latest first. @returns {Promise<Draft[]>} */
  async list() {
    const drafts = await this.#within(READ_MS, (database) => database.getAll("drafts"));
    return drafts.sort((a, b) => b.savedAt - a.savedAt);
  }

  /** @param {string} key @returns {Promise<Packed["files"] | undefined>} */
  filesOf(key) {
    return this.#within(READ_MS, (database) => database.get("boards", key));
  }

  /**
   * Other boards have another key, so nothing is ever overwritten. If two tabs replace one draft,
   * the second finds it gone, and both results stay.
   * @param {Draft} draft
   * @param {Packed["files"]} files
   * @param {string} [replaced] The key of the same draft before its latest edits.
   * @returns {Promise<boolean>} Whether these boards are new to the store.
   */
  put(draft, files, replaced) {
    return this.#within(WRITE_MS, async (database) => {
      const transaction = database.transaction(STORES, "readwrite");
      const [drafts, boards] = STORES.map((name) => transaction.objectStore(name));
      async function write() {
        const twin = await drafts.get(draft.key);
        if (twin && isNewer(twin)) throw new DOMException("a newer record", "VersionError");
        const old = replaced && replaced !== draft.key && (await drafts.get(replaced));
        // In this order, so that the old goes only once the new is in.
        await boards.put(files, draft.key);
        await drafts.put(draft);
        if (old && !isNewer(old))
          await Promise.all([drafts.delete(old.key), boards.delete(old.key)]);
        return !twin;
      }
      const [isNew] = await Promise.all([write(), transaction.done]);
      return isNew;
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
