/** @import { Change } from "./change.js" */
/** @import { Sheet } from "./editor.js" */
import { signal } from "@preact/signals";
import { bytesIn, changeBetween, changed } from "./change.js";

/** @typedef {{ back: Change, forth: Change, bytes: number }} Entry */

/** The steps that can be undone and redone. Past either bound, the oldest are forgotten. */
export class History {
  /** @type {Entry[]} */
  #entries = [];
  #done = 0;
  #bounds;
  canUndo = signal(false);
  canRedo = signal(false);

  constructor(bounds = { steps: 1000, bytes: 64 * 2 ** 20 }) {
    this.#bounds = bounds;
  }

  /** @param {Sheet} before @param {Sheet} after */
  record(before, after) {
    const back = changeBetween(after, before);
    const forth = changeBetween(before, after);
    const entries = this.#entries;
    entries.length = this.#done;
    entries.push({ back, forth, bytes: bytesIn(back) + bytesIn(forth) });

    let bytes = entries.reduce((sum, entry) => sum + entry.bytes, 0);
    const tooMuch = () => entries.length > this.#bounds.steps || bytes > this.#bounds.bytes;
    while (entries.length > 1 && tooMuch()) bytes -= entries.shift()?.bytes ?? 0;
    this.#moveTo(entries.length);
  }

  /** @param {Sheet} sheet */
  undo(sheet) {
    if (!this.canUndo.peek()) return sheet;
    this.#moveTo(this.#done - 1);
    return changed(sheet, this.#entries[this.#done].back);
  }

  /** @param {Sheet} sheet */
  redo(sheet) {
    if (!this.canRedo.peek()) return sheet;
    this.#moveTo(this.#done + 1);
    return changed(sheet, this.#entries[this.#done - 1].forth);
  }

  /** @param {number} done */
  #moveTo(done) {
    this.#done = done;
    this.canUndo.value = done > 0;
    this.canRedo.value = done < this.#entries.length;
  }
}
