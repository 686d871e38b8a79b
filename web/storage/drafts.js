/** @import { Puzzle } from "../model/types.js" */
/** @import { Workspace } from "../model/workspace.js" */
/** @import { Store } from "./database.js" */
/** @import { Summary } from "./records.js" */
/** @import { TabState } from "./tab.js" */
import { signal } from "@preact/signals";
import { bytesOfHistory } from "../model/history.js";
import { newId } from "../model/workspace.js";
import { say } from "../words/say.js";
import { Database } from "./database.js";
import { idOf, recordOf, workspaceOf } from "./records.js";

/** A save lets the answer to an edit be drawn first, and a heavy one waits for a lull. */
const LIGHT_DELAY_MS = 40;
const HEAVY_DELAY_MS = 500;
const MOST_LIGHT_BYTES = 2 ** 20;
const BOARD_BYTES = 1024;

/** @param {Workspace} workspace */
const isHeavy = ({ pack, history }) =>
  pack.puzzles.reduce(
    (sum, { walls, specials }) => sum + BOARD_BYTES + walls.length / 8 + (specials?.length ?? 0),
    0,
  ) +
    bytesOfHistory(history) >
  MOST_LIGHT_BYTES;

/** Equal for drafts that nobody could tell apart, such as one link opened twice. @param {Summary} draft */
const likenessOf = ({ key, id, revision, contents, progress }) =>
  contents ? [contents, progress, revision && id, revision].join() : key;

/**
 * The stored workspaces. No record is ever written over: a save adds one under a new key, and
 * deletes the one that it continues if that is this tab's. So where two tabs go on from one
 * record, each ends with a draft of its own.
 */
export class Drafts {
  /** Why storage is failing, for as long as it does. */
  failure = signal(/** @type {Error | null} */ (null));
  /** Counts the changes that this tab has made to the list. */
  changes = signal(0);
  #database;
  #tab;
  #read;
  /** By their ids, the workspaces that are not known to be stored. @type {Map<string, Workspace>} */
  #unsaved = new Map();
  /** By a workspace's id, the keys of the records that its next save deletes. @type {Map<string, string[]>} */
  #owned = new Map();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #lastSave = 0;

  /**
   * @param {TabState} tab
   * @param {(text: string | Uint8Array) => Puzzle[]} read
   * @param {Store} [database]
   */
  constructor(tab, read, database = new Database()) {
    this.#database = database;
    this.#tab = tab;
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
      (draft) => !seen.has(likenessOf(draft)) && seen.add(likenessOf(draft)),
    );
  }

  /** Whether the user deleted that workspace in this tab. @param {string} id */
  isDeleted(id) {
    return this.#tab.note.keys?.[id]?.length === 0;
  }

  /** A workspace as this tab left it, or else as any tab last did. @param {string} id */
  async find(id) {
    if (this.isDeleted(id)) return undefined;
    const unsaved = this.#unsaved.get(id);
    if (unsaved) return unsaved;
    const drafts = (await this.#all()).filter((draft) => idOf(draft) === id);
    const noted = this.#tab.note.keys?.[id] ?? [];
    const draft = drafts.find(({ key }) => noted.includes(key)) ?? drafts[0];
    return draft && this.#load(draft.key, id);
  }

  /** Throws if it cannot be opened. @param {Summary} draft */
  async open(draft) {
    const id = idOf(draft);
    const own = this.#tab.note.keys?.[id];
    if (own?.includes(draft.key)) return this.#unsaved.get(id) ?? this.#load(draft.key, id);
    // This tab may have gone another way with the same workspace, and Back must still find that.
    return this.#load(draft.key, own ? newId() : id);
  }

  /** Deletes the draft, and those that it is listed for. @param {Summary} draft */
  async delete(draft) {
    const all = await this.#all();
    const alike = all.filter((other) => likenessOf(other) === likenessOf(draft));
    const keys = alike.map(({ key }) => key);
    await this.#database.replace(keys);
    for (const id of alike.map(idOf)) {
      const kept = all.filter((other) => idOf(other) === id && !keys.includes(other.key));
      if (kept.length > 0 && !this.#owned.get(id)?.some((key) => keys.includes(key))) continue;
      this.#unsaved.delete(id);
      this.#own(id, []);
    }
    this.changes.value++;
  }

  /** Deletes this tab's record of a workspace that holds nobody's work. @param {string} id */
  async discard(id) {
    await this.flush();
    await this.#database.replace(this.#owned.get(id) ?? []).catch((error) => this.#fail(error));
    this.changes.value++;
  }

  #all() {
    return this.#database.list().catch((error) => {
      this.#fail(error);
      return [];
    });
  }

  /** @param {string} key @param {string} id @returns {Promise<Workspace>} */
  async #load(key, id) {
    const [summary, body] = await this.#database.get(key);
    if (!summary) throw new Error(say("drafts.gone"));
    const workspace = await workspaceOf(summary, body, this.#read);
    if (await this.#tab.claim(key)) this.#own(id, [key]);
    return { ...workspace, id };
  }

  /** @param {Workspace} workspace */
  async #store(workspace) {
    const { id } = workspace;
    const key = `${id}/${newId()}`;
    const older = this.#owned.get(id) ?? [];
    /** @param {string[]} keys */
    const disown = (keys) => {
      const left = this.#owned.get(id)?.filter((other) => !keys.includes(other));
      this.#own(id, left ?? []);
    };
    // The list is in the order of these times, so no two are the same.
    this.#lastSave = Math.max(Date.now(), this.#lastSave + 1);
    this.#own(id, [key, ...older]);
    this.#tab.claim(key);
    try {
      await this.#database.replace(older, recordOf(workspace, key, this.#lastSave));
      disown(older);
      if (this.#unsaved.get(id) === workspace) this.#unsaved.delete(id);
      this.failure.value = null;
      this.changes.value++;
    } catch (error) {
      // A write that is only slow may yet arrive.
      if (older.length > 0 && /** @type {Error} */ (error).name !== "TimeoutError") disown([key]);
      this.#fail(error);
    }
  }

  /** @param {string} id @param {string[]} keys */
  #own(id, keys) {
    for (const key of this.#owned.get(id) ?? []) if (!keys.includes(key)) this.#tab.release(key);
    this.#owned.set(id, keys);
    this.#tab.write({ keys: { ...this.#tab.note.keys, [id]: keys } });
  }

  /** @param {unknown} error */
  #fail(error) {
    this.failure.value ??= /** @type {Error} */ (error);
  }
}
