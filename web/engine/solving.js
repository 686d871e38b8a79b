/** @import { ReadonlySignal } from "@preact/signals" */
/** @import { Answer, Progress, Puzzle } from "../model/types.js" */
/** @import { Engine } from "./engine.js" */
import { signal } from "@preact/signals";
import { isQuick } from "./engine.js";

/** An edit waits this long for its answer, so that the routes do not blink off for one frame. */
const GRACE_MS = 30;

/**
 * A puzzle with what is known of it. They travel together, so that a route is never shown on
 * another board than its own.
 * @typedef {object} Solved
 * @property {Puzzle} puzzle
 * @property {Answer} [answer]
 * @property {Progress} [progress]
 * @property {string} [failure]
 */

/** Solves a puzzle again whenever it changes. */
export class Solving {
  #lane;
  #puzzle;
  /** @type {number | undefined} */
  #grace;

  /** @param {Engine} engine @param {ReadonlySignal<Puzzle>} puzzle */
  constructor(engine, puzzle) {
    this.#lane = engine.newLane();
    this.#puzzle = puzzle;
    this.shown = signal(/** @type {Solved} */ ({ puzzle: puzzle.peek() }));
    puzzle.subscribe(() => this.solve());
  }

  async solve() {
    const puzzle = this.#puzzle.peek();
    if (isQuick(puzzle) && this.shown.peek().answer) {
      this.#grace ??= setTimeout(() => this.#show({ puzzle: this.#puzzle.peek() }), GRACE_MS);
    } else {
      this.#show({ puzzle });
    }
    try {
      const answer = await this.#lane.run(
        (service) => service.answer(puzzle),
        (progress) => this.#show({ puzzle, progress }),
      );
      if (answer) this.#show({ puzzle, answer });
    } catch (error) {
      this.#show({ puzzle, failure: /** @type {Error} */ (error).message });
    }
  }

  /** Ends the search, and keeps the bound that it has proved. */
  stop() {
    this.#lane.cancel();
    const { puzzle, progress } = this.shown.peek();
    const shortest = { outcome: /** @type {const} */ ("stopped"), atLeast: progress?.atLeast ?? 1 };
    this.#show({ puzzle, answer: { routes: { shortest }, steps: [] } });
  }

  /** @param {Solved} solved */
  #show(solved) {
    if (solved.puzzle !== this.#puzzle.peek()) return;
    clearTimeout(this.#grace);
    this.#grace = undefined;
    this.shown.value = solved;
  }
}
