/** @import { ReadonlySignal } from "@preact/signals" */
/** @import { Engine } from "../../engine/engine.js" */
/** @import { Answer, Square } from "../../model/types.js" */
/** @import { Answered } from "./authoring.js" */
import { computed, signal } from "@preact/signals";

/**
 * @typedef {object} Stop
 * @property {Answer} answer With this solution as its shortest route.
 * @property {number} number From 1.
 * @property {number} count
 * @property {number} other The number of the solution that was on show before.
 * @property {Square} parting Where the two first go different ways.
 */

/** Steps through the best solutions, which are listed at the first step. */
export class Stepper {
  #engine;
  #worker;
  #answered;
  #onFailure;
  /** @type {Promise<string[] | undefined> | undefined} */
  #listing;
  #latest = signal(/** @type {{ of: Answered, stop: Stop } | undefined} */ (undefined));

  /**
   * @param {Engine} engine
   * @param {ReadonlySignal<Answered | undefined>} answered
   * @param {(error: unknown) => void} onFailure
   */
  constructor(engine, answered, onFailure) {
    this.#engine = engine;
    this.#worker = engine.newWorker();
    this.#answered = answered;
    this.#onFailure = onFailure;
    /** Nothing before the first step on this board. */
    this.stop = computed(() =>
      this.#latest.value?.of === answered.value ? this.#latest.value?.stop : undefined,
    );
    answered.subscribe(() => {
      this.#worker.cancel();
      this.#listing = undefined;
    });
  }

  /** Goes round at either end. @param {-1 | 1} way */
  async step(way) {
    const of = this.#answered.peek();
    const best = of?.answer.routes.shortest;
    if (!of || !best?.count) return;
    const { puzzle, answer } = of;
    const par = best.count;
    this.#listing ??= this.#worker.run((service) => service.bestSolutions(puzzle, par));
    const listed = await this.#listing.catch(this.#onFailure);
    if (!listed || of !== this.#answered.peek()) return;

    const all = withFirst(listed, best.moves ?? "");
    const other = this.stop.peek()?.number ?? 1;
    const number = ((other - 1 + way + all.length) % all.length) + 1;
    const moves = all[number - 1];
    const shared = [...moves].findIndex((move, at) => move !== all[other - 1][at]);
    const { quick, rules } = this.#engine;
    const parting = quick.path(puzzle, moves.slice(0, shared)).at(-1) ?? puzzle.start;
    const shown = {
      routes: { ...answer.routes, shortest: { ...best, moves } },
      steps: rules[puzzle.rules].slides ? quick.replay(puzzle, moves) : [],
    };
    this.#latest.value = { of, stop: { answer: shown, number, count: all.length, other, parting } };
  }
}

/**
 * Turns the list so that the route already on show is number 1. A capped list may lack it.
 * @param {string[]} list
 * @param {string} first
 */
function withFirst(list, first) {
  const at = list.indexOf(first);
  return at < 0 ? [first, ...list.slice(0, -1)] : [...list.slice(at), ...list.slice(0, at)];
}
