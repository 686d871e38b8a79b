/** @import { ReadonlySignal } from "@preact/signals" */
/** @import { Answer, Progress, Puzzle } from "../model/types.js" */
/** @import { Engine } from "./engine.js" */
/** @import { LatestJobWorker } from "./latestJobWorker.js" */
import { computed, signal } from "@preact/signals";
import { sameBoard } from "../model/edits.js";

/** An edit waits this long for its answer, so that the routes do not blink off for one frame. */
const GRACE_MS = 30;

/** Its routes are found and drawn within a frame. @param {Puzzle} puzzle */
const isSmall = ({ walls }) => walls.length <= 256 * 256;

/** A large board's routes take frames to draw, so they wait until a stroke slows down. */
const STROKE_PAUSE_MS = 80;

/** The extras wait for a pause in the editing, so that they never compete with an answer. */
const PAUSE_MS = 150;

/** The page's own thread tries the first board for this long, since a worker is slow to start. */
const FIRST_TRY_SECONDS = 0.02;

/**
 * A puzzle with what is known of it. They travel together, so that a route is never shown on
 * another board than its own.
 * @typedef {object} Solved
 * @property {Puzzle} puzzle
 * @property {Answer} [answer]
 * @property {Answer} [beyond] The answer with no limit, where the limit allows none.
 * @property {{ count: number, capped: boolean } | null} [solutions] The optimal ones.
 * @property {Progress} [progress] Of the search that is running, or was cancelled.
 * @property {boolean} [cancelled]
 * @property {unknown} [failure]
 */

/** Solves a puzzle again whenever it changes: first the answer, then the extras. */
export class Solving {
  #library;
  #isFirst = true;
  #answers;
  #extras;
  #puzzle;
  #place;
  #latest;
  /** @type {number | undefined} */
  #grace;
  /** @type {number | undefined} */
  #pause;

  /**
   * @param {Engine} engine
   * @param {ReadonlySignal<Puzzle>} puzzle
   * @param {ReadonlySignal<string>} place Changes when the puzzle is another board, not an edit.
   */
  constructor(engine, puzzle, place) {
    this.#library = engine.quick;
    this.#answers = engine.newWorker();
    this.#extras = engine.newWorker();
    this.#puzzle = puzzle;
    this.#place = place;
    this.#latest = signal({ place: "", solved: /** @type {Solved} */ ({ puzzle: puzzle.peek() }) });
    // Only an edit waits for its answer: the board before might be a challenge.
    this.shown = computed(() =>
      this.#latest.value.place === place.value
        ? this.#latest.value.solved
        : { puzzle: puzzle.value },
    );
    computed(() => [puzzle.value, place.value]).subscribe(() => {
      const latest = this.#latest.peek();
      const settled = latest.place === place.peek() && this.#grace === undefined;
      // A new name makes no other puzzle, and the search goes on.
      if (settled && sameBoard(latest.solved.puzzle, puzzle.peek())) this.#show(latest.solved);
      else this.solve();
    });
  }

  solve() {
    const puzzle = this.#puzzle.peek();
    this.#abandon();
    if (isSmall(puzzle) && this.shown.peek().answer) {
      this.#grace ??= setTimeout(() => this.#show({ puzzle: this.#puzzle.peek() }), GRACE_MS);
    } else {
      this.#show({ puzzle });
    }
    if (isSmall(puzzle)) this.#findAnswer(puzzle);
    else this.#pause = setTimeout(() => this.#findAnswer(puzzle), STROKE_PAUSE_MS);
  }

  /** @param {Puzzle} puzzle */
  async #findAnswer(puzzle) {
    const answer =
      this.#firstTry(puzzle) ?? (await this.#search(this.#answers, puzzle, { puzzle }));
    if (!answer) return;
    this.#show({ puzzle, answer });
    // The pause counts from the end of this task, which on a slow phone may outlast it.
    this.#pause = setTimeout(() => {
      this.#pause = setTimeout(() => this.#addExtras({ puzzle, answer }), PAUSE_MS);
    });
  }

  /** @param {Puzzle} puzzle */
  #firstTry(puzzle) {
    const wanted = this.#isFirst && isSmall(puzzle);
    this.#isFirst = false;
    if (!wanted) return undefined;
    try {
      const answer = this.#library.answer(puzzle, { timeLimit: FIRST_TRY_SECONDS });
      return answer.routes.shortest.outcome === "stopped" ? undefined : answer;
    } catch {
      // The worker will meet the same fault, and report it.
      return undefined;
    }
  }

  cancel() {
    this.#abandon();
    this.#show({ ...this.shown.peek(), cancelled: true });
  }

  #abandon() {
    this.#answers.cancel();
    this.#extras.cancel();
    clearTimeout(this.#pause);
  }

  /** @param {Solved} known */
  async #addExtras(known) {
    const { puzzle, answer } = known;
    this.#answers.prepare();
    let beyond;
    if (answer?.routes.shortest.outcome === "over-limit") {
      beyond = await this.#search(this.#extras, { ...puzzle, maxThrows: null }, known);
      if (!beyond) return;
      this.#show({ ...known, beyond });
    }
    const best = (beyond ?? answer)?.routes.shortest.count;
    if (!best) return;
    // The answer stands without its count, so a failure here is not worth a message.
    const counting = this.#extras.run((service) => service.countSolutions(puzzle, best));
    const solutions = await counting.catch(() => null);
    if (solutions !== undefined) this.#show({ ...known, beyond, solutions });
  }

  /** @param {LatestJobWorker} worker @param {Puzzle} puzzle @param {Solved} known Stays on show meanwhile. */
  async #search(worker, puzzle, known) {
    try {
      return await worker.run(
        (service) => service.answer(puzzle),
        (progress) => this.#show({ ...known, progress }),
      );
    } catch (error) {
      this.#show({ ...known, failure: error });
      return undefined;
    }
  }

  /** @param {Solved} solved */
  #show(solved) {
    const puzzle = this.#puzzle.peek();
    if (!sameBoard(solved.puzzle, puzzle)) return;
    clearTimeout(this.#grace);
    this.#grace = undefined;
    this.#latest.value = { place: this.#place.peek(), solved: { ...solved, puzzle } };
  }
}
