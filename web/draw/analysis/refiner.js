/** @import { ReadonlySignal } from "@preact/signals" */
/** @import { Engine } from "../../engine/engine.js" */
/** @import { Editor } from "../../model/editor.js" */
/** @import { Aim, Puzzle, Refinement, Square } from "../../model/types.js" */
import { batch, computed, signal } from "@preact/signals";
import { isWall, OPEN, painted, sameBoard, WALL } from "../../model/edits.js";

/** In seconds. The search bounds its own work, and needs this only on a large or hard board. */
const TIME_LIMIT = 10;

/** Harder, Make unique and Tidy: each looks for a change, and makes it as one step of the history. */
export class Refiner {
  working = signal(/** @type {Aim | undefined} */ (undefined));
  #worker;
  #editor;
  #made = signal(/** @type {{ puzzle: Puzzle, squares: Square[] } | undefined} */ (undefined));

  /** @param {Engine} engine @param {Editor} editor @param {ReadonlySignal<boolean>} active */
  constructor(engine, editor, active) {
    this.#worker = engine.newWorker();
    this.#editor = editor;
    /** The squares that made this board out of the last one. */
    this.changed = computed(() =>
      this.#made.value?.puzzle === editor.puzzle.value ? this.#made.value : undefined,
    );
    let last = editor.puzzle.peek();
    editor.puzzle.subscribe((puzzle) => {
      if (this.working.peek() && !sameBoard(puzzle, last)) this.cancel();
      last = puzzle;
    });
    for (const source of [editor.place, active]) source.subscribe(() => this.cancel());
  }

  /**
   * @param {Aim} aim
   * @returns {Promise<Refinement | undefined>} Nothing if it was cancelled, or the board changed.
   */
  async refine(aim) {
    const puzzle = this.#editor.settled.peek();
    this.working.value = aim;
    const found = await this.#worker
      .run((service) => service.refine(puzzle, aim, { timeLimit: TIME_LIMIT }))
      .catch((error) => {
        this.cancel();
        throw error;
      });
    if (!found) return undefined;
    batch(() => {
      this.working.value = undefined;
      if (found.squares.length === 0) return;
      this.#editor.edit((named) => toggled(named, found.squares));
      this.#made.value = { puzzle: this.#editor.settled.peek(), squares: found.squares };
    });
    return found;
  }

  cancel() {
    this.#worker.cancel();
    this.working.value = undefined;
  }
}

/** @param {Puzzle} puzzle @param {Square[]} squares @returns {Puzzle} */
function toggled(puzzle, squares) {
  const opened = painted(
    puzzle,
    squares.filter((square) => isWall(puzzle, square)),
    OPEN,
  );
  return painted(
    opened,
    squares.filter((square) => !isWall(puzzle, square)),
    WALL,
  );
}
