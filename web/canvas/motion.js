// A position counts the steps made so far. Between two whole numbers a step is under way.

/** @import { Square } from "../model/types.js" */
import { clamp } from "../model/squares.js";

/**
 * The step that is under way or has just been made, and how much of it is done. At the very start
 * the index is -1.
 * @param {number} position
 */
export function stepAt(position) {
  const index = Math.ceil(position) - 1;
  return { index, done: position - index };
}

/** From 0 to 1, as `done` goes from `begin` to `end`. @type {(done: number, begin: number, end: number) => number} */
export const phase = (done, begin, end) => clamp((done - begin) / (end - begin), 0, 1);

/** @param {number} part */
export const slowing = (part) => 1 - (1 - part) ** 2;

/** @param {Square} from @param {Square} to @param {number} part */
export const between = (from, to, part) => ({
  x: from.x + (to.x - from.x) * part,
  y: from.y + (to.y - from.y) * part,
});

/** @param {Square} from @param {Square} along @param {number} distance */
export const moved = (from, along, distance) => ({
  x: from.x + along.x * distance,
  y: from.y + along.y * distance,
});
