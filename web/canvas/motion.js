// A position counts the steps made so far. Between two whole numbers a step is under way.

/** @import { Square, Step } from "../model/types.js" */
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

/** @param {Square} from @param {Square} way @param {number} distance */
export const moved = (from, way, distance) => ({
  x: from.x + way.x * distance,
  y: from.y + way.y * distance,
});

/** @typedef {{ from: Square, to: Square }} Stretch */

/** A move's straight stretches. @param {Stretch & Pick<Step, "legs">} step @returns {Stretch[]} */
export const legsOf = (step) => step.legs ?? [step];

/**
 * The stretches of a move that lie behind, once `part` of it is done. A jump takes no time.
 * @param {Stretch & Pick<Step, "legs">} step
 * @param {number} part
 */
export function travelled(step, part) {
  /** @param {Stretch} leg */
  const lengthOf = ({ from, to }) => Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  const legs = legsOf(step);
  if (part >= 1) return legs;
  let left = part * legs.reduce((sum, leg) => sum + lengthOf(leg), 0);
  const behind = [];
  for (const leg of legs) {
    const length = lengthOf(leg);
    if (left < length) return [...behind, { ...leg, to: between(leg.from, leg.to, left / length) }];
    behind.push(leg);
    left -= length;
  }
  return behind;
}

/** Where a move has got to. @param {Stretch & Pick<Step, "legs">} step @param {number} part */
export const along = (step, part) => travelled(step, part).at(-1)?.to ?? step.to;
