/** @import { Edge } from "./transforms.js" */
/** @import { Puzzle } from "./types.js" */
/** @import { Workspace } from "./workspace.js" */
import { batch, computed, signal } from "@preact/signals";
import { resized } from "./transforms.js";
import { shownIn, withBoard } from "./workspace.js";

/** @typedef {Partial<Record<Edge, number>>} Growth */

/**
 * Holds the workspace. A gesture previews its changes, then commits them as one step of the
 * history or cancels them.
 */
export class Editor {
  /** Why the last edit was not made. */
  refusal = signal(/** @type {unknown} */ (undefined));
  #workspace;
  #check;
  #preview = signal(/** @type {Puzzle | null} */ (null));
  /** The run of resizes that led to `result`. @type {{ from: Puzzle, growth: Growth, result: Puzzle } | undefined} */
  #resizing;

  /** @param {Workspace} workspace @param {(puzzle: Puzzle) => void} [check] Throws at a board that may not be. */
  constructor(workspace, check) {
    this.#check = check;
    this.#workspace = signal(workspace);
    this.workspace = computed(() => this.#workspace.value);
    this.pack = computed(() => this.workspace.value.pack);
    this.mode = computed(() => this.workspace.value.mode);
    /** Differs from board to board, but stays the same through a board's edits. */
    this.place = computed(() => `${this.workspace.value.id} ${this.pack.value.index}`);
    /** The puzzle without the gesture in progress. */
    this.settled = computed(() => shownIn(this.workspace.value));
    this.puzzle = computed(() => this.#preview.value ?? this.settled.value);
  }

  /** Puts another workspace in this one's place. @param {Workspace} workspace */
  show(workspace) {
    batch(() => {
      this.#workspace.value = workspace;
      this.cancel();
    });
  }

  /** @param {(workspace: Workspace) => Workspace} change */
  update(change) {
    const old = this.#workspace.peek();
    const workspace = change(old);
    const stays = workspace === old || !this.#allows(shownIn(workspace));
    this.show(stays ? old : { ...workspace, revision: old.revision + 1 });
  }

  /** Changes the board on show. @param {(puzzle: Puzzle) => Puzzle} change */
  edit(change) {
    this.update((workspace) => withBoard(workspace, change(shownIn(workspace))));
  }

  /** @param {Puzzle} puzzle */
  preview(puzzle) {
    if (this.#allows(puzzle)) this.#preview.value = puzzle;
  }

  /** Only special squares can break a rule, such as the limit on keys and gems. @param {Puzzle} puzzle */
  #allows(puzzle) {
    if (!puzzle.specials || puzzle === this.puzzle.peek()) return true;
    try {
      this.#check?.(puzzle);
      return true;
    } catch (error) {
      this.refusal.value = error;
      return false;
    }
  }

  commit() {
    const puzzle = this.#preview.peek();
    if (puzzle) this.edit(() => puzzle);
  }

  cancel() {
    this.#preview.value = null;
  }

  /**
   * The board with one edge moved outward. What the resizes just before cut off comes back.
   * @param {Edge} edge
   * @param {number} squares
   * @param {number} maxSide
   */
  resized(edge, squares, maxSide) {
    const puzzle = this.settled.peek();
    const step = resized(puzzle, edge, squares, maxSide);
    const grown = step.width - puzzle.width + step.height - puzzle.height;
    const run = this.#resizing?.result === puzzle ? this.#resizing : undefined;
    const from = run?.from ?? puzzle;
    /** @type {Growth} */
    const growth = { ...run?.growth, [edge]: (run?.growth[edge] ?? 0) + grown };
    const result = Object.entries(growth).reduce(
      (board, [side, count]) => resized(board, /** @type {Edge} */ (side), count, maxSide),
      from,
    );
    // The limits on size can stop one edge sooner when the edges move in another order.
    const fits = result.width === step.width && result.height === step.height;
    return fits ? { from, growth, result } : { from: step, growth: {}, result: step };
  }

  /** @param {Edge} edge @param {number} squares @param {number} maxSide */
  resize(edge, squares, maxSide) {
    const run = this.resized(edge, squares, maxSide);
    this.edit(() => run.result);
    this.#resizing = { ...run, result: this.settled.peek() };
  }
}
