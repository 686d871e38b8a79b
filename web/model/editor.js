/** @import { Puzzle } from "./types.js" */
import { batch, computed, signal } from "@preact/signals";

/**
 * The boards of one file, and the one on show.
 * @typedef {{ puzzles: Puzzle[], index: number }} Sheet
 */

/** Holds the puzzle being edited. A gesture previews its changes, then commits or cancels them. */
export class Editor {
  #sheet;
  #preview = signal(/** @type {Puzzle | null} */ (null));

  /** @param {Sheet} sheet */
  constructor(sheet) {
    this.#sheet = signal(sheet);
    this.sheet = computed(() => this.#sheet.value);
    /** The puzzle without the gesture in progress. */
    this.settled = computed(() => this.sheet.value.puzzles[this.sheet.value.index]);
    this.puzzle = computed(() => this.#preview.value ?? this.settled.value);
  }

  /** @param {Puzzle} puzzle */
  preview(puzzle) {
    this.#preview.value = puzzle;
  }

  commit() {
    const puzzle = this.#preview.peek();
    if (puzzle) this.edit(() => puzzle);
  }

  cancel() {
    this.#preview.value = null;
  }

  /** @param {(puzzle: Puzzle) => Puzzle} change */
  edit(change) {
    const { puzzles, index } = this.sheet.peek();
    const puzzle = change(puzzles[index]);
    if (puzzle === puzzles[index]) this.cancel();
    else this.#show({ puzzles: puzzles.with(index, puzzle), index });
  }

  /** @param {Puzzle[]} puzzles */
  open(puzzles, index = 0) {
    this.#show({ puzzles, index });
  }

  /** @param {number} index */
  turnTo(index) {
    this.#show({ ...this.sheet.peek(), index });
  }

  /** @param {Sheet} sheet */
  #show(sheet) {
    batch(() => {
      this.#sheet.value = sheet;
      this.cancel();
    });
  }
}
