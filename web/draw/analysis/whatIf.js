/** @import { ReadonlySignal } from "@preact/signals" */
/** @import { Engine } from "../../engine/engine.js" */
/** @import { Puzzle, Route } from "../../model/types.js" */
/** @import { Answered } from "./authoring.js" */
import { computed, signal } from "@preact/signals";

/** The layer is for boards with no more squares than a square board of this side. */
export const MOST_SIDE = 128;

/** The seconds between one showing of the work so far and the next. After the last it gives up. */
const SLICES = [0.05, 0.1, 0.2, 0.4, 0.8, 1.6, 3.2, 6.4];

const NO_ROUTE = -1;
const NOT_KNOWN = -2;

/**
 * @typedef {object} Forecast
 * @property {Puzzle} puzzle
 * @property {number} par Or `NO_ROUTE`.
 * @property {Int32Array} toggled As `analyse` gives it.
 * @property {number} unknown How many squares have no answer yet.
 * @property {boolean} finished
 */

/** @typedef {"longer" | "shorter" | "same" | "impossible" | "unknown"} Effect */

/**
 * What a click on that square would do; nothing at the start and the goal.
 * @param {Forecast} forecast
 * @param {number} at
 * @returns {Effect | undefined}
 */
export function effectAt({ par, toggled }, at) {
  const count = toggled[at];
  if (count === 0) return undefined;
  if (count === NOT_KNOWN) return "unknown";
  if (count === par) return "same";
  if (count === NO_ROUTE) return "impossible";
  return par === NO_ROUTE || count < par ? "shorter" : "longer";
}

/** @param {Forecast} forecast */
export const hasRoute = ({ par }) => par !== NO_ROUTE;

/** @param {Puzzle} puzzle */
export const fitsWhatIf = ({ walls }) => walls.length <= MOST_SIDE ** 2;

/** While it is on, works out what one click on each square would do to the par. */
export class WhatIf {
  on = signal(false);
  #worker;
  #latest = signal(/** @type {Forecast | undefined} */ (undefined));

  /**
   * @param {Engine} engine
   * @param {ReadonlySignal<Answered | undefined>} answered
   * @param {(error: unknown) => void} onFailure
   */
  constructor(engine, answered, onFailure) {
    this.#worker = engine.newWorker();
    const wanted = computed(() => (this.on.value ? answered.value : undefined));
    /** Only ever of the board on show. */
    this.forecast = computed(() =>
      this.#latest.value?.puzzle === wanted.value?.puzzle ? this.#latest.value : undefined,
    );
    wanted.subscribe((board) => {
      this.#worker.cancel();
      if (!board || !fitsWhatIf(board.puzzle)) return;
      this.#work(board.puzzle, board.answer.routes.shortest).catch(onFailure);
    });
  }

  toggle() {
    this.on.value = !this.on.peek();
  }

  /** @param {Puzzle} puzzle @param {Route} best */
  async #work(puzzle, { count: par = NO_ROUTE, moves = "" }) {
    /** @type {Int32Array | null} */
    let earlier = null;
    for (const timeLimit of SLICES) {
      /** @type {Int32Array | undefined} */
      const toggled = await this.#worker.run((service) =>
        service.whatIf(puzzle, moves, earlier, { timeLimit }),
      );
      if (!toggled) return;
      const unknown = toggled.filter((count) => count === NOT_KNOWN).length;
      const finished = unknown === 0 || timeLimit === SLICES.at(-1);
      this.#latest.value = { puzzle, par, toggled, unknown, finished };
      if (finished) return;
      earlier = toggled;
    }
  }
}
