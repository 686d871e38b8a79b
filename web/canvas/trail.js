/** @import { RouteName, Square } from "../model/types.js" */
/** @import { Region } from "./viewport.js" */
import { OFFSETS } from "../model/squares.js";
import { library } from "./library.js";
import { addLine } from "./shapes.js";

const STRETCH_MOVES = 128;

const STEP_X = new Int8Array(128);
const STEP_Y = new Int8Array(128);
for (const [letter, { x, y }] of Object.entries(OFFSETS)) {
  STEP_X[letter.charCodeAt(0)] = x;
  STEP_Y[letter.charCodeAt(0)] = y;
}

/**
 * A walk through a maze. It may have millions of moves, so only the stretches that are on screen go
 * to the library for their line.
 */
export class Trail {
  /** Each stretch's first square, and the box around it. @type {(Square & Region)[]} */
  #stretches = [];
  /** The last path, which serves until other stretches come into view. */
  #traced = { key: "", path: new Path2D() };

  /** @param {Square} start @param {string} moves */
  constructor(start, moves) {
    this.moves = moves;
    let { x, y } = start;
    for (let first = 0; first < moves.length; first += STRETCH_MOVES) {
      const box = { x, y, left: x, top: y, right: x + 1, bottom: y + 1 };
      for (let at = first; at < Math.min(first + STRETCH_MOVES, moves.length); at++) {
        x += STEP_X[moves.charCodeAt(at)];
        y += STEP_Y[moves.charCodeAt(at)];
        if (x < box.left) box.left = x;
        if (y < box.top) box.top = y;
        if (x >= box.right) box.right = x + 1;
        if (y >= box.bottom) box.bottom = y + 1;
      }
      this.#stretches.push(box);
    }
    this.start = start;
  }

  /**
   * Sets `bit` for the square at the end of each of the first `count` moves.
   * @param {Uint8Array} squares
   * @param {number} width
   * @param {number} bit
   * @param {number} count
   */
  mark(squares, width, bit, count) {
    let index = this.start.y * width + this.start.x;
    for (let at = 0; at < count; at++) {
      const move = this.moves.charCodeAt(at);
      index += STEP_Y[move] * width + STEP_X[move];
      squares[index] |= bit;
    }
  }

  /**
   * The parts of the first `count` moves that may show in `region`.
   * @param {Region} region
   * @param {RouteName} name Gives the side of the corridor.
   * @param {number} count
   * @param {boolean} rounded
   */
  path(region, name, count, rounded) {
    const runs = this.#runsIn(region, count);
    const key = [name, rounded, ...runs].join();
    if (key !== this.#traced.key) {
      this.#traced = { key, path: new Path2D() };
      for (const [first, end] of runs) {
        const { x, y } = this.#stretches[first / STRETCH_MOVES];
        const line = library.traceWalk({ x, y }, this.moves.slice(first, end), name, rounded);
        addLine(this.#traced.path, line);
      }
    }
    return this.#traced.path;
  }

  /** Where each run of stretches in view begins and ends. @param {Region} region @param {number} count */
  #runsIn(region, count) {
    /** @type {[number, number][]} */
    const runs = [];
    for (let first = 0; first < count; first += STRETCH_MOVES) {
      if (!overlap(this.#stretches[first / STRETCH_MOVES], region)) continue;
      const end = Math.min(first + STRETCH_MOVES, count);
      const last = runs.at(-1);
      if (last?.[1] === first) last[1] = end;
      else runs.push([first, end]);
    }
    return runs;
  }
}

/** @param {Region} a @param {Region} b */
const overlap = (a, b) =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
