/** @import { Puzzle } from "./types.js" */
/** @import { Pack } from "./workspace.js" */

/**
 * A board as its small fields, and the bits that flip in each layer that it has.
 * @typedef {{ fields: Omit<Puzzle, "walls" | "specials">, flips: Uint32Array, specialFlips?: Uint32Array }} Difference
 */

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

/** How many bits of each square are in use. */
const BITS = { walls: 1, specials: 8 };

/** @param {Pack} from @param {Pack} to @returns {Change} */
export function changeBetween({ puzzles: old }, { title, index, puzzles }) {
  const shorter = Math.min(old.length, puzzles.length);
  let first = 0;
  let kept = 0;
  while (first < shorter && old[first] === puzzles[first]) first++;
  while (first + kept < shorter && old.at(-1 - kept) === puzzles.at(-1 - kept)) kept++;

  const removed = old.slice(first, old.length - kept);
  const places = new Map(removed.map((puzzle, at) => [puzzle, first + at]));
  const boards = puzzles
    .slice(first, puzzles.length - kept)
    .map((puzzle, at) => places.get(puzzle) ?? differenceBetween(old[first + at], puzzle));
  return { title, index, first, removed: removed.length, boards };
}

/** @param {Pack} pack @param {Change} change @returns {Pack} */
export function changed({ puzzles: old }, { title, index, first, removed, boards }) {
  const middle = boards.map((board, at) =>
    typeof board === "number" ? old[board] : withDifference(old[first + at], board),
  );
  return { title, index, puzzles: old.slice(0, first).concat(middle, old.slice(first + removed)) };
}

/** @param {Change} change */
export function bytesIn({ boards }) {
  let bytes = 0;
  for (const board of boards) {
    if (typeof board === "number") bytes += NUMBER_BYTES;
    else bytes += FIELD_BYTES + board.flips.byteLength + (board.specialFlips?.byteLength ?? 0);
  }
  return bytes;
}

/** @param {Puzzle | undefined} old @param {Puzzle} puzzle @returns {Difference} */
function differenceBetween(old, { walls, specials, ...fields }) {
  /** @param {keyof typeof BITS} layer @param {Uint8Array} to */
  const flipsIn = (layer, to) => flipsBetween(baseFor(fields, old, layer), to, BITS[layer]);
  const flips = flipsIn("walls", walls);
  return { fields, flips, ...(specials && { specialFlips: flipsIn("specials", specials) }) };
}

/** @param {Puzzle | undefined} old @param {Difference} difference @returns {Puzzle} */
function withDifference(old, { fields, flips, specialFlips }) {
  /** @param {keyof typeof BITS} layer @param {Uint32Array} pairs */
  const after = (layer, pairs) => flipped(baseFor(fields, old, layer), pairs, BITS[layer]);
  const walls = after("walls", flips);
  return { ...fields, walls, ...(specialFlips && { specials: after("specials", specialFlips) }) };
}

/**
 * The layer that flips are counted from: the old one, unless the size has changed.
 * @param {Difference["fields"]} fields
 * @param {Puzzle | undefined} old
 * @param {keyof typeof BITS} layer
 */
const baseFor = ({ width, height }, old, layer) =>
  (old?.width === width && old.height === height && old[layer]) || new Uint8Array(width * height);

/** Pairs of a position and a 32-bit mask of the squares from there. @param {Uint8Array} from @param {Uint8Array} to @param {number} bits */
function flipsBetween(from, to, bits) {
  const flips = [];
  const squares = 32 / bits;
  for (let first = 0; from !== to && first < to.length; first += squares) {
    const end = Math.min(first + squares, to.length);
    let mask = 0;
    for (let at = first; at < end; at++) mask |= (from[at] ^ to[at]) << ((at - first) * bits);
    if (mask !== 0) flips.push(first, mask);
  }
  return new Uint32Array(flips);
}

/** @param {Uint8Array} base @param {Uint32Array} flips @param {number} bits */
function flipped(base, flips, bits) {
  const layer = base.slice();
  const lowest = (1 << bits) - 1;
  for (let pair = 0; pair < flips.length; pair += 2) {
    for (let at = flips[pair], mask = flips[pair + 1] | 0; mask !== 0; at++, mask >>>= bits) {
      layer[at] ^= mask & lowest;
    }
  }
  return layer;
}
