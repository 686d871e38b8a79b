// Layers that put a number on each square: distances and visits.

/** @import { Hand, Puzzle, Square } from "../model/types.js" */
/** @import { Frame, Layer } from "./frame.js" */
import { Bitmap } from "./bitmap.js";
import { centreOf, label } from "./frame.js";
import { phase } from "./motion.js";
import { CLEAR, pixelOf } from "./palette.js";

/** How many rings behind the wave's front still glow. */
const GLOW = 6;
/** Below this many pixels a square, tiles give way to a tint. */
const SMALLEST_TILE = 10;

const bitmap = new Bitmap();

/**
 * The squares that a wave has reached, brightest at its front.
 * @param {Puzzle} puzzle
 * @param {Int32Array} distances Negative where it never comes.
 * @param {number} front The distance that it has come. It may be a fraction.
 * @returns {Layer}
 */
export const ripples = (puzzle, distances, front) => (frame) => {
  const { wave } = frame.palette;
  const strengthAt = (/** @type {number} */ behind) => 0.62 - 0.46 * phase(behind, 0, GLOW);
  if (!hasTiles(frame)) {
    const ring = Math.floor(front);
    const shades = new Uint8Array(distances.length);
    for (let at = 0; at < shades.length; at++) {
      const distance = distances[at];
      if (distance >= 0 && distance <= ring) shades[at] = ring - distance < GLOW ? 2 : 1;
    }
    bitmap.draw(frame, puzzle, shades, [CLEAR, pixelOf(wave, 0.4), pixelOf(wave)]);
    return;
  }
  for (const [square, at] of visibleSquares(frame, puzzle)) {
    const behind = front - distances[at];
    if (distances[at] < 0 || behind <= -1) continue;
    const grown = phase(behind, -1, 0);
    tile(frame, centreOf(square), 0.9 * grown, 0.9 * grown, wave, strengthAt(behind));
  }
};

/**
 * Apart from the ripples, so that a route can pass between the two.
 * @param {Puzzle} puzzle
 * @param {Int32Array} distances
 * @param {number} front
 * @param {Set<number>} traced The squares of the route so far.
 * @returns {Layer}
 */
export const distanceLabels = (puzzle, distances, front, traced) => (frame) => {
  const size = Math.min(0.42, 1.1 / String(Math.floor(front)).length);
  if (!hasTiles(frame) || size < 6 * frame.pixel) return;
  const { shortest, marker, "on-marker": onMarker } = frame.palette;
  for (const [square, at] of visibleSquares(frame, puzzle)) {
    if (distances[at] < 0 || distances[at] > front + 0.4) continue;
    if (traced.has(at)) tile(frame, centreOf(square), 0.76, 0.64, shortest, 1);
    label(frame, distances[at], centreOf(square), size, traced.has(at) ? onMarker : marker);
  }
};

/**
 * Each walker's visits to each square, side by side and darker where there are more.
 * @param {Puzzle} puzzle
 * @param {{ hand: Hand, visits: Uint8Array }[]} tallies
 * @param {number} most Higher counts show as this.
 * @returns {Layer}
 */
export const visitTiles = (puzzle, tallies, most) => (frame) => {
  const strengthOf = (/** @type {number} */ count) => Math.min(0.06 + 0.18 * count, 0.8);
  if (!hasTiles(frame)) {
    const sums = new Uint8Array(puzzle.walls.length);
    for (const { visits } of tallies) {
      for (let at = 0; at < sums.length; at++) sums[at] += Math.min(visits[at], most);
    }
    const shade = (/** @type {number} */ sum) => pixelOf(frame.palette.left, Math.min(sum / 4, 1));
    bitmap.draw(
      frame,
      puzzle,
      sums,
      Array.from({ length: 2 * most + 1 }, (_, sum) => shade(sum)),
    );
    return;
  }
  const width = 0.92 / tallies.length;
  for (const [square, at] of visibleSquares(frame, puzzle)) {
    for (const [column, { hand, visits }] of tallies.entries()) {
      const count = Math.min(visits[at], most);
      if (count === 0) continue;
      const centre = { x: square.x + 0.04 + width * (column + 0.5), y: square.y + 0.5 };
      tile(frame, centre, width - 0.03, 0.88, frame.palette[hand], strengthOf(count));
      label(frame, count, centre, 0.4, frame.palette.marker);
    }
  }
};

/** @param {Frame} frame */
const hasTiles = ({ detailed, pixel }) => detailed && pixel <= 1 / SMALLEST_TILE;

/** @param {Frame} frame @param {Puzzle} puzzle @returns {Generator<[Square, number]>} */
function* visibleSquares({ visible }, { width }) {
  for (let y = visible.top; y < visible.bottom; y++) {
    for (let x = visible.left; x < visible.right; x++) yield [{ x, y }, y * width + x];
  }
}

/** @type {(frame: Frame, centre: Square, width: number, height: number, colour: string, strength: number) => void} */
function tile({ context }, { x, y }, width, height, colour, strength) {
  context.globalAlpha = strength;
  context.fillStyle = colour;
  context.beginPath();
  context.roundRect(x - width / 2, y - height / 2, width, height, 0.18);
  context.fill();
  context.globalAlpha = 1;
}
