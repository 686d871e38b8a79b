/** @import { Engine } from "../engine/engine.js" */
/** @import { Packed } from "../engine/packing.js" */
/** @import { Sheet } from "../model/editor.js" */
/** @import { Puzzle } from "../model/types.js" */
/** @import { Draft } from "./database.js" */
import { signal } from "@preact/signals";
import { isQuick } from "../engine/engine.js";
import { pack, unpack } from "../engine/packing.js";
import { miniature } from "../model/miniature.js";
import { Database, isNewer, RECORD_VERSION } from "./database.js";
import { noteInTab, tabNote } from "./tab.js";

/**
 * A sheet's `source` is its claim on a draft. It owns one that it made or was opened from, and an
 * edit replaces that. One that merely has the same boards is left alone.
 * @typedef {{ key?: string, owned?: boolean, nextKey?: string }} Claim
 */

const MOST_QUICK_BOARDS = 100;

/** @param {Sheet} sheet */
const isSmall = ({ puzzles }) => puzzles.length <= MOST_QUICK_BOARDS && isQuick(puzzles);

/** @param {Sheet} sheet @returns {Claim} */
const claimOf = (sheet) => sheet.source ?? {};

/** Saves sheets as drafts, and brings them back. */
export class Drafts {
  /** The first failure of storage. Later ones are not news. */
  failure = signal(/** @type {Error | null} */ (null));
  /** Counts the changes that this tab has made to the list. */
  changes = signal(0);
  #database = new Database();
  #engine;
  #lane;
  /** The latest sheet of each draft that is still to be saved. @type {Map<Claim, Sheet>} */
  #waiting = new Map();
  /** @type {Sheet | undefined} */
  #shown;
  /** @type {{ puzzles: Puzzle[], packed: Packed } | undefined} */
  #lastPacked;

  /** @param {Engine} engine */
  constructor(engine) {
    this.#engine = engine;
    this.#lane = engine.newLane();
    addEventListener("beforeunload", (event) => {
      if (![...this.#waiting.values()].every(isSmall)) event.preventDefault();
    });
  }

  /** @param {Sheet} sheet */
  save(sheet) {
    const idle = this.#waiting.size === 0;
    this.#shown = sheet;
    this.#waiting.set(claimOf(sheet), sheet);
    const text = isSmall(sheet) ? this.#engine.quick.write(sheet.puzzles, "text") : undefined;
    noteInTab({ text, index: sheet.index, unsaved: true });
    this.#noteClaim();
    if (idle) this.#saveWaiting();
  }

  list() {
    return this.#database.list();
  }

  /** @param {Draft} draft */
  async delete({ key }) {
    await this.#database.delete(key);
    this.changes.value++;
  }

  /** @param {Draft} draft @returns {Promise<Sheet>} */
  async open(draft) {
    if (isNewer(draft)) throw new Error("it was saved by a newer version of Cornice");
    const files = await this.#database.filesOf(draft.key);
    if (!files) throw new Error("another tab has changed or deleted it");
    const puzzles = await (files.every((file) => typeof file === "string")
      ? unpack(this.#engine.quick, files)
      : this.#engine.once((service) => service.unpack(files)));
    if (!puzzles[draft.index]) throw new Error("its record is damaged");
    return { puzzles, index: draft.index, source: { key: draft.key, owned: true } };
  }

  /**
   * What this tab showed before a reload.
   * @param {Draft[]} drafts
   * @param {Puzzle} [linked] The board in the address.
   * @returns {Promise<Sheet | undefined>}
   */
  async resume(drafts, linked) {
    const { key, nextKey, owned, unsaved, text, index = 0 } = tabNote();
    const next = drafts.find((draft) => draft.key === nextKey);
    const source = next ? { key: nextKey, owned: true } : { key, owned };
    if (text) return { puzzles: this.#engine.quick.read(text).puzzles, index, source };
    const draft = next ?? drafts.find((draft) => draft.key === key);
    if (!draft) return undefined;
    const { puzzles } = await this.open(draft);
    const addressIsAhead = linked && unsaved && !next;
    return { puzzles: addressIsAhead ? puzzles.with(index, linked) : puzzles, index, source };
  }

  /** @param {unknown} error */
  report(error) {
    this.failure.value ??= /** @type {Error} */ (error);
  }

  async #saveWaiting() {
    while (this.#waiting.size > 0) {
      const [[claim, sheet]] = this.#waiting;
      await this.#store(claim, sheet).catch((error) => this.report(error));
      if (this.#waiting.get(claim) === sheet) this.#waiting.delete(claim);
    }
  }

  /** @param {Claim} claim @param {Sheet} sheet */
  async #store(claim, sheet) {
    const { puzzles, index } = sheet;
    const { key, files } = await this.#pack(sheet);
    const { width, height } = puzzles[index];
    const draft = {
      version: RECORD_VERSION,
      key,
      savedAt: Date.now(),
      count: puzzles.length,
      index,
      width,
      height,
      miniature: miniature(puzzles[index]),
    };
    if (key !== claim.key) claim.nextKey = key;
    this.#noteClaim();
    const isNew = await this.#database.put(draft, files, claim.owned ? claim.key : undefined);
    const owned = isNew || (key === claim.key && claim.owned);
    Object.assign(claim, { key, owned, nextKey: undefined });
    this.#noteClaim();
    if (sheet === this.#shown) noteInTab({ unsaved: false });
    this.changes.value++;
  }

  /** @param {Sheet} sheet */
  async #pack(sheet) {
    const { puzzles } = sheet;
    if (isSmall(sheet)) return pack(this.#engine.quick, puzzles);
    if (this.#lastPacked?.puzzles !== puzzles) {
      const packed = await this.#lane.run((service) => service.pack(puzzles));
      this.#lastPacked = { puzzles, packed: /** @type {Packed} */ (packed) };
    }
    return this.#lastPacked.packed;
  }

  #noteClaim() {
    const { key, owned, nextKey } = claimOf(/** @type {Sheet} */ (this.#shown));
    noteInTab({ key, owned, nextKey });
  }
}
