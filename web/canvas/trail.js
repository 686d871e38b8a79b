/** @import { Square } from "../model/types.js" */
/** @import { Region } from "./viewport.js" */
import { OFFSETS } from "../model/squares.js";

const STRETCH_MOVES = 128;

const STEP_X = new Int8Array(128);
const STEP_Y = new Int8Array(128);
for (const [letter, { x, y }] of Object.entries(OFFSETS)) {
  STEP_X[letter.charCodeAt(0)] = x;
  STEP_Y[letter.charCodeAt(0)] = y;
}

/** The shape of a walk through a maze. It may have millions of moves, of which few are on screen. */
export class Trail {
  /** Each stretch's first square, and the box around it. @type {(Square & Region)[]} */
  #stretches = [];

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
   * Sets `bit` for each square on the walk.
   * @param {Uint8Array} squares
   * @param {number} width
   * @param {number} bit
   */
  mark(squares, width, bit) {
    let index = this.start.y * width + this.start.x;
    for (let at = 0; at < this.moves.length; at++) {
      const move = this.moves.charCodeAt(at);
      index += STEP_Y[move] * width + STEP_X[move];
      squares[index] |= bit;
    }
  }

  /**
   * The parts of the walk that may show in `region`.
   * @param {Region} region
   * @param {number} aside How far the line keeps to the walker's right; negative for the left.
   */
  path(region, aside) {
    const path = new Path2D();
    let joined = false;
    for (const [index, stretch] of this.#stretches.entries()) {
      const shows = overlap(stretch, region);
      if (shows) this.#trace(path, index, aside, joined);
      joined = shows;
    }
    return path;
  }

  /** @param {Path2D} path @param {number} index @param {number} aside @param {boolean} joined */
  #trace(path, index, aside, joined) {
    const first = index * STRETCH_MOVES;
    const end = Math.min(first + STRETCH_MOVES, this.moves.length);
    let x = this.#stretches[index].x + 0.5;
    let y = this.#stretches[index].y + 0.5;
    for (let at = first; at < end; at++) {
      const move = this.moves.charCodeAt(at);
      const next = at + 1 < this.moves.length ? this.moves.charCodeAt(at + 1) : move;
      const dx = STEP_X[move];
      const dy = STEP_Y[move];
      const sideX = -dy * aside;
      const sideY = dx * aside;
      if (at === first && !joined) path.moveTo(x + sideX, y + sideY);
      x += dx;
      y += dy;
      if (next === move) {
        if (at === end - 1) path.lineTo(x + sideX, y + sideY);
      } else if (STEP_X[next] === -dx && STEP_Y[next] === -dy) {
        // Round the end of a dead end, so that the way in and the way out read as one loop.
        const angle = Math.atan2(sideY, sideX);
        path.arc(x, y, Math.abs(aside), angle, angle + Math.PI, aside > 0);
      } else {
        const cornerX = x + sideX - STEP_Y[next] * aside;
        const cornerY = y + sideY + STEP_X[next] * aside;
        const bend = 0.2;
        path.lineTo(cornerX - dx * bend, cornerY - dy * bend);
        const exitX = cornerX + STEP_X[next] * bend;
        path.quadraticCurveTo(cornerX, cornerY, exitX, cornerY + STEP_Y[next] * bend);
      }
    }
  }
}

/** @param {Region} a @param {Region} b */
const overlap = (a, b) =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
