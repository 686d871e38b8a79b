/** @import { Sheet } from "./editor.js" */
/** @import { Puzzle } from "./types.js" */

/**
 * What turns one sheet into another. A board that differs is kept as its small fields, and the
 * squares that flip.
 * @typedef {object} Change
 * @property {number} length
 * @property {number} index
 * @property {Sheet["source"]} source
 * @property {Map<number, { fields: Omit<Puzzle, "walls">, flips: Uint32Array }>} boards
 */

/** A generous guess at what a board's fields take. */
const FIELD_BYTES = 512;

/** @param {Sheet} from @param {Sheet} to @returns {Change} */
export function changeBetween(from, to) {
  const boards = new Map();
  for (const [index, puzzle] of to.puzzles.entries()) {
    if (puzzle === from.puzzles[index]) continue;
    const { walls, ...fields } = puzzle;
    boards.set(index, { fields, flips: flipsBetween(baseFor(fields, from.puzzles[index]), walls) });
  }
  return { length: to.puzzles.length, index: to.index, source: to.source, boards };
}

/** @param {Sheet} sheet @param {Change} change @returns {Sheet} */
export function changed(sheet, { length, index, source, boards }) {
  const puzzles = sheet.puzzles.slice(0, length);
  for (const [at, { fields, flips }] of boards) {
    puzzles[at] = { ...fields, walls: flipped(baseFor(fields, puzzles[at]), flips) };
  }
  return { puzzles, index, source };
}

/** @param {Change} change */
export function bytesIn({ boards }) {
  let bytes = 0;
  for (const { flips } of boards.values()) bytes += FIELD_BYTES + flips.byteLength;
  return bytes;
}

/**
 * The walls that flips are counted from: the old ones, unless the size has changed.
 * @param {Omit<Puzzle, "walls">} fields
 * @param {Puzzle | undefined} old
 */
const baseFor = ({ width, height }, old) =>
  old?.width === width && old.height === height ? old.walls : new Uint8Array(width * height);

/** Pairs of a position and a mask of the 32 squares from there. @param {Uint8Array} from @param {Uint8Array} to */
function flipsBetween(from, to) {
  const flips = [];
  for (let first = 0; from !== to && first < to.length; first += 32) {
    const end = Math.min(first + 32, to.length);
    let mask = 0;
    for (let at = first; at < end; at++) mask |= (from[at] ^ to[at]) << (at - first);
    if (mask !== 0) flips.push(first, mask);
  }
  return new Uint32Array(flips);
}

/** @param {Uint8Array} base @param {Uint32Array} flips */
function flipped(base, flips) {
  const walls = base.slice();
  for (let pair = 0; pair < flips.length; pair += 2) {
    for (let at = flips[pair], mask = flips[pair + 1] | 0; mask !== 0; at++, mask >>>= 1) {
      walls[at] ^= mask & 1;
    }
  }
  return walls;
}
