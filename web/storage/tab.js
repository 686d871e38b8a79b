// What belongs to this tab: a note that outlasts a reload, and its claims on stored drafts.

/**
 * @typedef {object} TabNote
 * @property {string} [id] The workspace on show.
 * @property {Record<string, string[]>} [keys] By a workspace's id, the records that this tab last
 *   had of it, the newest first. There are none if the user deleted it here.
 */

import { recordIn } from "./storedJson.js";

const KEY = "cornice-tab-2";

/** @typedef {Pick<Tab, keyof Tab>} TabState */

/** For an embed, which has no drafts. @type {TabState} */
export const NO_TAB = {
  note: {},
  write() {},
  claim: async () => false,
  release() {},
};

export class Tab {
  /** @type {TabNote} */
  note = recordIn("sessionStorage", KEY);
  /** By a record's key, what ends the claim on it. @type {Map<string, () => void>} */
  #releases = new Map();

  /** @param {TabNote} fields */
  write(fields) {
    this.note = { ...this.note, ...fields };
    try {
      sessionStorage.setItem(KEY, JSON.stringify(this.note));
    } catch {
      // A reload then goes by the address, or by the latest draft.
    }
  }

  /**
   * Tells whether the record is this tab's now, and not another open tab's. The browser ends a
   * claim with its page. Plain HTTP has no locks, and there a tab has only what it noted as its own.
   * @param {string} key
   * @returns {Promise<boolean>}
   */
  async claim(key) {
    if (this.#releases.has(key)) return true;
    const released = new Promise((release) => this.#releases.set(key, () => release(undefined)));
    /** @type {Promise<boolean>} */
    const answer = new Promise((resolve, reject) => {
      navigator.locks
        .request(`cornice ${key}`, { ifAvailable: true }, (lock) => {
          resolve(Boolean(lock));
          return lock && released;
        })
        .catch(reject);
    });
    const noted = Object.values(this.note.keys ?? {}).some((keys) => keys.includes(key));
    const granted = await answer.catch(() => noted);
    if (!granted) this.release(key);
    return granted;
  }

  /** @param {string} key */
  release(key) {
    this.#releases.get(key)?.();
    this.#releases.delete(key);
  }
}
