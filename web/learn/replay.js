// Reads the recordings that solver/textbook/recording.hpp describes. Step n is its nth event.

/** @import { Region } from "../canvas/viewport.js" */
/** @import { Puzzle, Recording, SearchKind, Step } from "../model/types.js" */
/** @import { Line } from "../rules/views/types.js" */
import { SHADES } from "../canvas/search.js";

/** In the order of `Act`. */
const ACTS = /** @type {const} */ ([
  ...["begins", "adds", "improves"],
  ...["takes", "outdated", "atLimit", "backtracks", "arrives", "remains"],
  ...["enters", "seen", "fallsOff", "meets", "fails"],
]);
const [FIRST_LEAVING, LAST_LEAVING] = [ACTS.indexOf("takes"), ACTS.indexOf("remains")];

/** @typedef {(typeof ACTS)[number]} Act */

/** An estimate from here on says that no route can arrive. */
const HOPELESS = 1 << 24;

/** @type {Record<SearchKind, { frontier: "queue" | "stack" | "heap", exact: boolean, number: "g" | "h" | "f" }>} */
export const SEARCHES = {
  bfs: { frontier: "queue", exact: true, number: "g" },
  dfs: { frontier: "stack", exact: false, number: "g" },
  iddfs: { frontier: "stack", exact: true, number: "g" },
  greedy: { frontier: "heap", exact: false, number: "h" },
  astar: { frontier: "heap", exact: true, number: "f" },
  bidirectional: { frontier: "queue", exact: true, number: "g" },
};

/** One search on one board, at any step. */
export class Replay {
  /** How often each act has happened by the step `#counted`. */
  #counts = new Int32Array(ACTS.length);
  #counted = 0;
  /** The entry with which each round begins. */
  #roots;
  /** For each entry, the next one on its square, or 0. */
  #successors;

  /** @param {Puzzle} puzzle @param {SearchKind} search @param {Recording} recording */
  constructor(puzzle, search, recording) {
    this.puzzle = puzzle;
    this.search = search;
    this.recording = recording;
    const { parents, backward, broken } = recording;
    this.#roots = [];
    for (let at = 0; at >= 0; at = parents.indexOf(-1, at + 1)) {
      if (!backward[at]) this.#roots.push(at);
    }
    /** Then a square does not tell which position it is. */
    this.breaks = broken.some((square) => square >= 0);
    const improves = !this.breaks && recording.acts.includes(ACTS.indexOf("improves"));
    this.#successors = successorsOn(improves ? recording.squares : new Int32Array());
  }

  /** @param {number} index */
  squareAt(index) {
    const { width } = this.puzzle;
    return { x: index % width, y: Math.floor(index / width) };
  }

  /** @param {number} at */
  entry(at) {
    const { squares, depths, estimates, broken, backward, parents } = this.recording;
    const g = depths[at];
    const h = estimates[at] < HOPELESS ? estimates[at] : Infinity;
    return {
      ...{ at, g, h, f: g + h, parent: parents[at], backward: backward[at] === 1 },
      square: this.squareAt(squares[at]),
      broken: broken[at] < 0 ? null : this.squareAt(broken[at]),
    };
  }

  /** How things stand after a step. Past its end, a search stays as it ended. @param {number} wanted */
  moment(wanted) {
    const { length, acts, entries, ways, targets } = this.recording;
    const step = Math.min(wanted, length);
    const counts = this.#counts;
    let counted = this.#counted;
    while (counted < step) counts[acts[counted++]]++;
    while (counted > step) counts[acts[--counted]]--;
    this.#counted = step;
    /** @param {number} from @param {number} to */
    const sum = (from, to) => counts.subarray(from, to).reduce((all, count) => all + count);
    const made = sum(0, FIRST_LEAVING);
    const round = Math.min(counts[ACTS.indexOf("begins")], this.#roots.length);
    return {
      ...{ step, made, round, ended: step === length },
      first: this.#roots[round - 1] ?? 0,
      waiting: made - sum(FIRST_LEAVING, LAST_LEAVING),
      expanded: counts[ACTS.indexOf("takes")] + counts[ACTS.indexOf("enters")],
      act: /** @type {Act | undefined} */ (ACTS[acts[step - 1]]),
      inHand: entries[step - 1] ?? 0,
      way: "WNES"[ways[step - 1]],
      target: this.squareAt(targets[step - 1]),
    };
  }

  /** Whether a better way to the same square has been found since. @param {number} at @param {Moment} moment */
  isOutdated(at, { made }) {
    return this.#successors[at] > 0 && this.#successors[at] < made;
  }

  /** How many entries the frontier of one side holds. @param {Moment} moment @param {boolean} backward */
  waiting({ step, made, waiting }, backward) {
    if (this.search !== "bidirectional") return waiting;
    const { leaves, backward: sides } = this.recording;
    let count = 0;
    for (let at = 0; at < made; at++) if (leaves[at] > step && sides[at] === +backward) count++;
    return count;
  }

  /** The first entries of one side's frontier, in the order in which they will leave. @param {Moment} moment @param {number} most */
  frontier(moment, most, backward = false) {
    const { acts, entries, backward: sides } = this.recording;
    const wanted = Math.min(most, this.waiting(moment, backward));
    const found = [];
    for (let at = moment.step; found.length < wanted; at++) {
      const leaves = acts[at] >= FIRST_LEAVING && acts[at] <= LAST_LEAVING;
      const entry = entries[at];
      if (leaves && entry < moment.made && sides[entry] === +backward) found.push(entry);
    }
    return found;
  }

  /** For the layer `shading`. @param {Moment} moment @param {Region} region @param {number} shift */
  shades(moment, { left, top, right, bottom }, shift) {
    const { step, first, made } = moment;
    const { squares, leaves, backward } = this.recording;
    const { width } = this.puzzle;
    const across = ((right - left - 1) >> shift) + 1;
    const shades = new Uint8Array(across * (((bottom - top - 1) >> shift) + 1));
    const { frontier, finished } = SHADES;
    // Dividing would take most of the time.
    const perRow = 1 / width;
    for (let at = first; at < made; at++) {
      const y = ((squares[at] + 0.5) * perRow) | 0;
      const x = squares[at] - y * width;
      if (x < left || x >= right || y < top || y >= bottom) continue;
      const cell = ((y - top) >> shift) * across + ((x - left) >> shift);
      const waits = leaves[at] > step && !this.isOutdated(at, moment);
      const shade = waits ? frontier : finished + backward[at];
      if (shade > shades[cell]) shades[cell] = shade;
    }
    return shades;
  }

  /** The entries on each square of a region, oldest first. @param {Moment} moment @param {Region} region */
  entriesIn({ first, made }, { left, top, right, bottom }) {
    const { squares } = this.recording;
    const { width } = this.puzzle;
    /** @type {Map<number, number[]>} */
    const found = new Map();
    for (let at = first; at < made; at++) {
      const square = squares[at];
      if (square < top * width || square >= bottom * width) continue;
      if (square % width < left || square % width >= right) continue;
      found.get(square)?.push(at) ?? found.set(square, [at]);
    }
    return found;
  }

  /** @param {number} entry @returns {Line} */
  lineTo(entry) {
    const { parents, lastWays, squares } = this.recording;
    /** @type {Step[]} */
    const steps = [];
    let moves = "";
    for (let at = entry; parents[at] >= 0; at = parents[at]) {
      const { square: to, broken } = this.entry(at);
      const arrives = to.x === this.puzzle.goal.x && to.y === this.puzzle.goal.y;
      const from = this.squareAt(squares[parents[at]]);
      const cleared = broken ? [broken] : [];
      steps.push({ from, to, broken, cleared, cost: 1, landing: arrives ? "arrives" : "rests" });
      moves = "WNES"[lastWays[at]] + moves;
    }
    const end = this.squareAt(squares[entry]);
    return { start: steps.at(-1)?.from ?? end, end, moves, steps: steps.reverse() };
  }
}

/** @param {Int32Array} squares */
function successorsOn(squares) {
  const successors = new Int32Array(squares.length);
  const next = new Map();
  for (let at = squares.length - 1; at >= 0; at--) {
    successors[at] = next.get(squares[at]) ?? 0;
    next.set(squares[at], at);
  }
  return successors;
}

/** @typedef {ReturnType<Replay["moment"]>} Moment */
