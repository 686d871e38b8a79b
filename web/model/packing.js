// A board's walls at one bit a square, and a fingerprint that the same board always gets.

/** @import { Puzzle } from "./types.js" */

/** A puzzle's walls never change, so each array is packed once. @type {WeakMap<Uint8Array, Uint8Array>} */
const packed = new WeakMap();
/** @type {WeakMap<Puzzle, string>} */
const fingerprints = new WeakMap();

/** The first square is the lowest bit of the first byte. @param {Uint8Array} walls */
export function bitsOf(walls) {
  let bits = packed.get(walls);
  if (bits) return bits;
  bits = new Uint8Array(Math.ceil(walls.length / 8));
  for (let at = 0; at < walls.length; at++) bits[at >> 3] |= walls[at] << (at & 7);
  packed.set(walls, bits);
  return bits;
}

/** @param {Uint8Array} bits @param {number} squares */
export function wallsOf(bits, squares) {
  const walls = new Uint8Array(squares);
  for (let at = 0; at < squares; at++) walls[at] = (bits[at >> 3] >> (at & 7)) & 1;
  packed.set(walls, bits);
  return walls;
}

/**
 * Stands for all that decides a game, which the name does not. Games are stored under it, so it
 * must never change.
 * @param {Puzzle} puzzle
 */
export function fingerprintOf(puzzle) {
  let fingerprint = fingerprints.get(puzzle);
  if (fingerprint) return fingerprint;
  const { rules, width, height, start, goal, maxThrows, diagonals, specials } = puzzle;
  const fields = [rules, width, height, start.x, start.y, goal.x, goal.y, maxThrows];
  const newer = [diagonals, specials && hashOf("", specials)].filter(Boolean);
  fingerprint = hashOf([...fields, ...newer].join(), bitsOf(puzzle.walls));
  fingerprints.set(puzzle, fingerprint);
  return fingerprint;
}

/**
 * 64 bits, in hex. Pages served over plain HTTP have no `crypto.subtle`.
 * @param {string} text
 * @param {Uint8Array} bytes
 */
export function hashOf(text, bytes = new Uint8Array()) {
  let low = 1;
  let high = 2;
  for (const part of [new TextEncoder().encode(text), bytes]) {
    for (let at = 0; at < part.length; at++) {
      low = Math.imul(low ^ part[at], 0x9e3779b1);
      low ^= low >>> 15;
      high = Math.imul(high + low, 0x85ebca6b);
      high ^= high >>> 13;
    }
  }
  return [high, low].map((half) => (half >>> 0).toString(16).padStart(8, "0")).join("");
}
