/** @import { Puzzle } from "../model/types.js" */
/** @import { Workspace } from "../model/workspace.js" */
/** @import { Store } from "./database.js" */
/** @import { Summary } from "./records.js" */
import { signal } from "@preact/signals";
import { bytesOfHistory } from "../model/history.js";
import { newId } from "../model/workspace.js";
import { say } from "../words/say.js";
import { Database } from "./database.js";
import { isNewer, recordOf, workspaceOf } from "./records.js";

/** A save lets the answer to an edit be drawn first, and a heavy one waits for a lull. */
const LIGHT_DELAY_MS = 40;
const HEAVY_DELAY_MS = 500;
const MOST_LIGHT_BYTES = 2 ** 20;
const BOARD_BYTES = 1024;

/** How long a draft that was taken off the list waits for its tab to come back. */
export const ASIDE_MS = 30 * 24 * 3600 * 1000;

/** @param {Workspace} workspace */
const isHeavy = ({ pack, history }) =>
  pack.puzzles.reduce((sum, { walls }) => sum + BOARD_BYTES + walls.length / 8, 0) +
    bytesOfHistory(history) >
  MOST_LIGHT_BYTES;

/** Equal for drafts that nobody could tell apart. @param {Summary} draft */
const likenessOf = ({ key, id, revision, contents }) =>
  contents ? `${contents} ${revision ? `${id} ${revision}` : ""}` : key;

/**
 * The stored workspaces. Each tab writes only its own copy of one, so that no tab can destroy what
 * another shows. A copy that another tab has carried on is set aside, and so not listed twice.
 */
export class Drafts {
  /** Why storage is failing, for as long as it does. */
  failure = signal(/** @type {Error | null} */ (null));
  /** Counts the changes that this tab has made to the list. */
  changes = signal(0);
  #database;
  #tabs;
  #read;
  /** By their ids, the workspaces that are not known to be stored. @type {Map<string, Workspace>} */
  #unsaved = new Map();
  /** By a workspace's id, the other tab's copy that it came from. @type {Map<string, Summary>} */
  #sources = new Map();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #lastSave = 0;

  /**
   * @param {string[]} tabs This tab's name, then those of the tabs that it is a duplicate of.
   * @param {(text: string | Uint8Array) => Puzzle[]} read
   * @param {Store} [database]
   */
  constructor(tabs, read, database = new Database()) {
    this.#database = database;
    this.#tabs = tabs;
    this.#read = read;
  }

  /** Whether leaving now might lose work. */
  get isBehind() {
    return [...this.#unsaved.values()].some(isHeavy);
  }

  /** @param {Workspace} workspace */
  save(workspace) {
    this.#unsaved.set(workspace.id, workspace);
    const heavy = isHeavy(workspace) && workspace.revision > 0;
    this.#timer ??= setTimeout(() => this.flush(), heavy ? HEAVY_DELAY_MS : LIGHT_DELAY_MS);
  }

  /** Begins at once every save that is waiting. */
  async flush() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    await Promise.all([...this.#unsaved.values()].map((workspace) => this.#store(workspace)));
  }

  /** The drafts to offer, the latest first. */
  async list() {
    if (this.#timer !== undefined) await this.flush();
    const seen = new Set();
    return (await this.#all()).filter(
      (draft) => !draft.asideSince && !seen.has(likenessOf(draft)) && seen.add(likenessOf(draft)),
    );
  }

  /** A workspace as this tab left it, or else as any tab did. @param {string} id */
  async find(id) {
    const unsaved = this.#unsaved.get(id);
    if (unsaved) return unsaved;
    const copies = (await this.#all()).filter((draft) => (draft.id ?? draft.key) === id);
    const own = this.#tabs.flatMap((tab) => copies.filter(({ key }) => key === keyOf(tab, id)));
    const draft = own[0] ?? copies.find(({ asideSince }) => !asideSince);
    return draft && this.open(draft);
  }

  /** Throws if it cannot be opened. @param {Summary} draft @returns {Promise<Workspace>} */
  async open({ key }) {
    const [summary, body] = await this.#database.get(key);
    if (!summary) throw new Error(say("drafts.gone"));
    const workspace = await workspaceOf(summary, body, this.#read);
    const ownKey = keyOf(this.#tabs[0], workspace.id);
    if (key === ownKey) return this.#unsaved.get(workspace.id) ?? workspace;
    // Where this tab has gone another way with the same workspace, both are kept.
    const taken = this.#unsaved.has(workspace.id) || (await this.#database.get(ownKey))[0];
    const id = taken ? newId() : workspace.id;
    this.#sources.set(id, summary);
    return { ...workspace, id };
  }

  /** Gives the ids of this tab's workspaces that went with it. @param {Summary} draft */
  async delete(draft) {
    await this.flush();
    const alike = (await this.#all()).filter((other) => likenessOf(other) === likenessOf(draft));
    const own = alike.filter(({ key, id = "" }) => key === keyOf(this.#tabs[0], id));
    for (const copy of alike) {
      // Another tab may still be showing its copy.
      if (own.includes(copy) || copy.version === 1) await this.#database.delete(copy.key);
      else await this.#database.setAside(copy, Date.now());
    }
    this.changes.value++;
    return own.map(({ id }) => id);
  }

  /** Deletes only this tab's copy. @param {string} id */
  async discard(id) {
    await this.flush();
    await this.#database.delete(keyOf(this.#tabs[0], id)).catch((error) => this.#fail(error));
    this.changes.value++;
  }

  /** Removes the copies that no tab has come back for. */
  async tidy(now = Date.now()) {
    for (const draft of await this.#all()) {
      const expired = now - (draft.asideSince ?? now) > ASIDE_MS;
      if (expired && !isNewer(draft)) await this.#database.delete(draft.key).catch(() => {});
    }
  }

  #all() {
    return this.#database.list().catch((error) => {
      this.#fail(error);
      return [];
    });
  }

  /** @param {Workspace} workspace */
  async #store(workspace) {
    const { id } = workspace;
    // No two saves share a time, since the time tells whether a copy has changed.
    this.#lastSave = Math.max(Date.now(), this.#lastSave + 1);
    try {
      await this.#database.put(...recordOf(workspace, keyOf(this.#tabs[0], id), this.#lastSave));
      if (this.#unsaved.get(id) === workspace) this.#unsaved.delete(id);
      const source = this.#sources.get(id);
      this.#sources.delete(id);
      if (source) await this.#database.setAside(source, Date.now());
      this.failure.value = null;
      this.changes.value++;
    } catch (error) {
      this.#fail(error);
    }
  }

  /** @param {unknown} error */
  #fail(error) {
    this.failure.value ??= /** @type {Error} */ (error);
  }
}

/** @param {string} tab @param {string} id */
const keyOf = (tab, id) => `${id}/${tab}`;
