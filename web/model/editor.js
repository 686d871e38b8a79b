/** @import { Puzzle } from "./types.js" */
import { batch, computed, signal } from "@preact/signals";
import { samePuzzle } from "./edits.js";
import { History } from "./history.js";

/**
 * The boards of one file, and the one on show.
 * `source` stands for the opening that they came from, through every edit and undo.
 * @typedef {{ puzzles: Puzzle[], index: number, source?: object }} Sheet
 */

/**
 * Holds the puzzle being edited. A gesture previews its changes, then commits them as one step of
 * the history or cancels them.
 */
export class Editor {
  #sheet;
  #preview = signal(/** @type {Puzzle | null} */ (null));
  #history;

  /** @param {Sheet} sheet */
  constructor(sheet, history = new History()) {
    this.#sheet = signal(sheet);
    this.#history = history;
    this.canUndo = history.canUndo;
    this.canRedo = history.canRedo;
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
    const { puzzles, index, source } = this.sheet.peek();
    const puzzle = change(puzzles[index]);
    if (samePuzzle(puzzle, puzzles[index])) this.cancel();
    else this.#step({ puzzles: puzzles.with(index, puzzle), index, source });
  }

  /** Replaces every board. @param {Puzzle[]} puzzles */
  open(puzzles, index = 0, source = {}) {
    this.#step({ puzzles, index, source });
  }

  /** Changes nothing but the view, so it is not a step. @param {number} index */
  turnTo(index) {
    this.#show({ ...this.sheet.peek(), index });
  }

  undo() {
    this.#show(this.#history.undo(this.sheet.peek()));
  }

  redo() {
    this.#show(this.#history.redo(this.sheet.peek()));
  }

  /** @param {Sheet} sheet */
  #step(sheet) {
    this.#history.record(this.sheet.peek(), sheet);
    this.#show(sheet);
  }

  /** @param {Sheet} sheet */
  #show(sheet) {
    batch(() => {
      this.#sheet.value = sheet;
      this.cancel();
    });
  }
}
