/** @import { Puzzle } from "./types.js" */
/** @import { Pack } from "./workspace.js" */

/** A board as its small fields, and the squares that flip. @typedef {{ fields: Omit<Puzzle, "walls">, flips: Uint32Array }} Difference */

/**
 * What turns one pack into another: from `first` on, `boards` take the place of `removed` old
 * ones. A number among them is an old board that has only moved.
 * @typedef {object} Change
 * @property {string} title
 * @property {number} index
 * @property {number} first
 * @property {number} removed
 * @property {(Difference | number)[]} boards
 */

/** A generous guess at what a board's fields take. */
const FIELD_BYTES = 256;
const NUMBER_BYTES = 8;

/** @param {Pack} from @param {Pack} to @returns {Change} */
export function changeBetween({ puzzles: old }, { title, index, puzzles }) {
  const shorter = Math.min(old.length, puzzles.length);
  let first = 0;
  let kept = 0;
  while (first < shorter && old[first] === puzzles[first]) first++;
  while (first + kept < shorter && old.at(-1 - kept) === puzzles.at(-1 - kept)) kept++;

  const removed = old.slice(first, old.length - kept);
  const places = new Map(removed.map((puzzle, at) => [puzzle, first + at]));
  const boards = puzzles.slice(first, puzzles.length - kept).map((puzzle, at) => {
    const { walls, ...fields } = puzzle;
    const base = old[first + at];
    return places.get(puzzle) ?? { fields, flips: flipsBetween(baseFor(fields, base), walls) };
  });
  return { title, index, first, removed: removed.length, boards };
}

/** @param {Pack} pack @param {Change} change @returns {Pack} */
export function changed({ puzzles: old }, { title, index, first, removed, boards }) {
  const middle = boards.map((board, at) =>
    typeof board === "number"
      ? old[board]
      : { ...board.fields, walls: flipped(baseFor(board.fields, old[first + at]), board.flips) },
  );
  return { title, index, puzzles: old.slice(0, first).concat(middle, old.slice(first + removed)) };
}

/** @param {Change} change */
export function bytesIn({ boards }) {
  let bytes = 0;
  for (const board of boards) {
    bytes += typeof board === "number" ? NUMBER_BYTES : FIELD_BYTES + board.flips.byteLength;
  }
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
