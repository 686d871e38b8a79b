/** @import { Square, WalkLayout } from "../model/types.js" */
/** @import { Region } from "./viewport.js" */
import { OFFSETS } from "../model/squares.js";
import { library } from "./library.js";
import { addLine } from "./shapes.js";

const STRETCH_MOVES = 128;

// By a character's code, since a loop over millions of moves is slow to look in an object.
const STEP_X = new Int8Array(2 ** 16);
const STEP_Y = new Int8Array(2 ** 16);
for (const [letter, { x, y }] of Object.entries(OFFSETS)) {
  STEP_X[letter.charCodeAt(0)] = x;
  STEP_Y[letter.charCodeAt(0)] = y;
}

/**
 * The moves from `first` up to `end`, which begin on `start` and have no jump between them.
 * @typedef {{ start: Square, first: number, end: number }} Run
 */

/**
 * A walk. It may have millions of moves, so only the stretches that are on screen go to the library
 * for their line.
 */
export class Trail {
  /** Each with the box around it. @type {(Run & Region & { afterJump: boolean })[]} */
  #stretches = [];
  /** The last path, which serves until other stretches come into view. */
  #traced = { key: "", path: new Path2D() };

  /** @param {Square} start @param {string} moves @param {WalkLayout} layout */
  constructor(start, moves, layout) {
    this.moves = moves;
    this.layout = layout;
    let { x, y } = start;
    let jumped = 0;
    for (let first = 0; first < moves.length; ) {
      const afterJump = layout.jumps[jumped]?.moves === first;
      if (afterJump) ({ x, y } = layout.jumps[jumped++].to);
      const end = Math.min(first + STRETCH_MOVES, layout.jumps[jumped]?.moves ?? moves.length);
      const box = {
        start: { x, y },
        first,
        end,
        afterJump,
        left: x,
        top: y,
        right: x + 1,
        bottom: y + 1,
      };
      for (; first < end; first++) {
        x += STEP_X[moves.charCodeAt(first)];
        y += STEP_Y[moves.charCodeAt(first)];
        if (x < box.left) box.left = x;
        if (y < box.top) box.top = y;
        if (x >= box.right) box.right = x + 1;
        if (y >= box.bottom) box.bottom = y + 1;
      }
      this.#stretches.push(box);
    }
  }

  /**
   * Sets `bit` for the square that each of the first `count` moves enters.
   * @param {Uint8Array} squares
   * @param {number} width
   * @param {number} bit
   * @param {number} count
   */
  mark(squares, width, bit, count) {
    for (const { start, first, end } of this.#stretches) {
      let index = start.y * width + start.x;
      for (let at = first; at < Math.min(end, count); at++) {
        const move = this.moves.charCodeAt(at);
        index += STEP_Y[move] * width + STEP_X[move];
        squares[index] |= bit;
      }
    }
  }

  /**
   * The parts of the first `count` moves that may show in `region`.
   * @param {Region} region
   * @param {number} count
   * @param {boolean} rounded
   */
  path(region, count, rounded) {
    const runs = this.#runsIn(region, count);
    const key = [rounded, ...runs.map(({ first, end }) => [first, end])].join();
    if (key !== this.#traced.key) {
      this.#traced = { key, path: new Path2D() };
      for (const { start, first, end } of runs) {
        const moves = this.moves.slice(first, end);
        addLine(this.#traced.path, library.traceWalk(start, moves, this.layout.aside, rounded));
      }
    }
    return this.#traced.path;
  }

  /** The stretches in view, joined where one goes on from another. @param {Region} region @param {number} count */
  #runsIn(region, count) {
    /** @type {Run[]} */
    const runs = [];
    for (const stretch of this.#stretches) {
      const { start, first, afterJump } = stretch;
      if (first >= count) break;
      if (!overlap(stretch, region)) continue;
      const end = Math.min(stretch.end, count);
      const last = runs.at(-1);
      if (last?.end === first && !afterJump) last.end = end;
      else runs.push({ start, first, end });
    }
    return runs;
  }
}

/** @param {Region} a @param {Region} b */
const overlap = (a, b) =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
