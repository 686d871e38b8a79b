/** @import { Engine } from "../engine/engine.js" */
/** @import { Puzzle } from "../model/types.js" */

/**
 * `way` is the best route known to the goal, or empty. Unless it is `proved`, there may be a
 * better one, of no fewer moves than `atLeast`.
 * @typedef {{ way: string, proved: boolean, atLeast: number }} Hint
 */

const FIRST_SECONDS = 3;

/** Finds hints, within a time limit. */
export class Adviser {
  #worker;
  #seconds = FIRST_SECONDS;
  /**
   * The last route offered, after the `from` moves that led to it. Hints keep to it while the
   * player does, since searches that are cut short could lead in circles.
   * @type {{ puzzle: Puzzle, moves: string, from: number, proved: boolean } | undefined}
   */
  #offered;

  /** @param {Engine} engine */
  constructor(engine) {
    this.#worker = engine.newWorker();
  }

  /** Nothing if it is cancelled. @param {Puzzle} puzzle @param {string} moves @returns {Promise<Hint | undefined>} */
  async hint(puzzle, moves) {
    const offered = this.#offered;
    if (
      offered?.puzzle === puzzle &&
      moves.length >= offered.from &&
      offered.moves.startsWith(moves)
    )
      return { way: offered.moves.slice(moves.length), proved: offered.proved, atLeast: 1 };
    const limits = { timeLimit: this.#seconds };
    const route = await this.#worker.run((service) =>
      service.bestContinuation(puzzle, moves, limits),
    );
    if (!route) return undefined;
    const [way, proved] = [route.moves ?? "", route.outcome !== "stopped"];
    this.#seconds = way || proved ? FIRST_SECONDS : 2 * this.#seconds;
    if (way) this.#offered = { puzzle, moves: moves + way, from: moves.length, proved };
    return { way, proved, atLeast: route.atLeast ?? 1 };
  }

  cancel() {
    this.#worker.cancel();
  }
}
