// Edits of the whole board. Like those of edits.js, they keep the start and the goal open and apart.

/** @import { Puzzle, Square } from "./types.js" */
import { withOpenMarkers } from "./edits.js";
import { contains, indexOf, nearestOn, sameSquare } from "./squares.js";

/** @typedef {"left" | "top" | "right" | "bottom"} Edge */

/** @param {Puzzle} puzzle */
export const cleared = (puzzle) => ({ ...puzzle, walls: new Uint8Array(puzzle.walls.length) });

/** @param {Puzzle} puzzle */
export function inverted(puzzle) {
  const walls = puzzle.walls.slice();
  for (let at = 0; at < walls.length; at++) walls[at] ^= 1;
  return withOpenMarkers({ ...puzzle, walls });
}

/** A quarter turn clockwise. @param {Puzzle} puzzle */
export const rotated = (puzzle) =>
  rearranged(puzzle, puzzle.height, puzzle.width, (x, y) => ({ x: puzzle.height - 1 - y, y: x }));

/** @param {Puzzle} puzzle */
export const flippedAcross = (puzzle) =>
  rearranged(puzzle, puzzle.width, puzzle.height, (x, y) => ({ x: puzzle.width - 1 - x, y }));

/** @param {Puzzle} puzzle */
export const flippedDown = (puzzle) =>
  rearranged(puzzle, puzzle.width, puzzle.height, (x, y) => ({ x, y: puzzle.height - 1 - y }));

/** A new ring of walls round the board. @param {Puzzle} puzzle */
export const bordered = (puzzle) =>
  reframed(puzzle, puzzle.width + 2, puzzle.height + 2, { x: 1, y: 1 }, 1);

/**
 * Moves one edge outward, or inward for a negative count, as far as the board's limits allow.
 * @param {Puzzle} puzzle
 * @param {Edge} edge
 * @param {number} squares
 * @param {number} maxSide
 */
export function resized(puzzle, edge, squares, maxSide) {
  const { width, height } = puzzle;
  const across = edge === "left" || edge === "right";
  const [side, other] = across ? [width, height] : [height, width];
  const grown = Math.min(Math.max(side + squares, other === 1 ? 2 : 1), maxSide) - side;
  if (grown === 0) return puzzle;
  const shift = { x: edge === "left" ? grown : 0, y: edge === "top" ? grown : 0 };
  return reframed(puzzle, width + (across ? grown : 0), height + (across ? 0 : grown), shift, 0);
}

/**
 * @param {Puzzle} puzzle
 * @param {number} width
 * @param {number} height
 * @param {(x: number, y: number) => Square} move Where a square goes: a turn or a reflection.
 * @returns {Puzzle}
 */
function rearranged(puzzle, width, height, move) {
  const walls = new Uint8Array(width * height);
  const origin = indexOf({ width }, move(0, 0));
  const across = indexOf({ width }, move(1, 0)) - origin;
  const down = indexOf({ width }, move(0, 1)) - origin;
  for (let y = 0, at = 0; y < puzzle.height; y++) {
    for (let x = 0; x < puzzle.width; x++)
      walls[origin + x * across + y * down] = puzzle.walls[at++];
  }
  const { start, goal } = puzzle;
  return {
    ...puzzle,
    width,
    height,
    walls,
    start: move(start.x, start.y),
    goal: move(goal.x, goal.y),
  };
}

/**
 * A marker that is cut off moves to the nearest square.
 * @param {Puzzle} puzzle
 * @param {number} width
 * @param {number} height
 * @param {Square} shift Where the old top left corner lands.
 * @param {0 | 1} filling For the new squares.
 */
function reframed(puzzle, width, height, shift, filling) {
  const size = { width, height };
  const walls = new Uint8Array(width * height).fill(filling);
  const left = Math.max(0, -shift.x);
  const right = Math.min(puzzle.width, width - shift.x);
  for (let y = Math.max(0, -shift.y); y < Math.min(puzzle.height, height - shift.y); y++) {
    const row = puzzle.walls.subarray(y * puzzle.width + left, y * puzzle.width + right);
    walls.set(row, (y + shift.y) * width + left + shift.x);
  }

  const shifted = (/** @type {Square} */ { x, y }) => ({ x: x + shift.x, y: y + shift.y });
  let start = nearestOn(size, shifted(puzzle.start));
  let goal = nearestOn(size, shifted(puzzle.goal));
  if (sameSquare(start, goal)) {
    if (contains(size, shifted(puzzle.goal))) start = beside(size, goal);
    else goal = beside(size, start);
  }
  return withOpenMarkers({ ...puzzle, width, height, walls, start, goal });
}

/** @param {{ width: number }} board @param {Square} square */
function beside({ width }, { x, y }) {
  return width > 1 ? { x: Math.abs(x - 1), y } : { x, y: Math.abs(y - 1) };
}
