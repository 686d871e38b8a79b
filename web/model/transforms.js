// Edits of the whole board. Like those of edits.js, they keep the start and the goal open and apart.

/** @import { Puzzle, SpecialKind, Square } from "./types.js" */
import { contentsOf, OPEN, WALL, withContents, withSpecials } from "./edits.js";
import { contains, indexOf, nearestOn, sameSquare } from "./squares.js";

/** @typedef {"left" | "top" | "right" | "bottom"} Edge */

/** @typedef {Pick<SpecialKind, "symbol" | "turned" | "mirrored" | "flipped">[]} Kinds The library's table. */

/** @param {Puzzle} puzzle */
export const cleared = (puzzle) =>
  withSpecials({ ...puzzle, walls: new Uint8Array(puzzle.walls.length) });

/** Special squares stay. @param {Puzzle} puzzle */
export function inverted(puzzle) {
  const squares = contentsOf(puzzle);
  for (let at = 0; at < squares.length; at++) if (squares[at] <= WALL) squares[at] ^= WALL;
  return withContents(puzzle, squares);
}

/** A quarter turn clockwise. @param {Puzzle} puzzle @param {Kinds} kinds */
export function rotated(puzzle, kinds) {
  const { width, height } = puzzle;
  const size = { width: height, height: width };
  return rearranged(
    puzzle,
    size,
    (x, y) => ({ x: height - 1 - y, y: x }),
    becoming(kinds, "turned"),
  );
}

/** @param {Puzzle} puzzle @param {Kinds} kinds */
export const flippedAcross = (puzzle, kinds) =>
  rearranged(
    puzzle,
    puzzle,
    (x, y) => ({ x: puzzle.width - 1 - x, y }),
    becoming(kinds, "mirrored"),
  );

/** @param {Puzzle} puzzle @param {Kinds} kinds */
export const flippedDown = (puzzle, kinds) =>
  rearranged(
    puzzle,
    puzzle,
    (x, y) => ({ x, y: puzzle.height - 1 - y }),
    becoming(kinds, "flipped"),
  );

/** By a square's content, what it becomes. @param {Kinds} kinds @param {"turned" | "mirrored" | "flipped"} how */
function becoming(kinds, how) {
  const contents = Uint8Array.from({ length: 256 }, (_, content) => content);
  for (const kind of kinds) contents[kind.symbol.charCodeAt(0)] = kind[how].charCodeAt(0);
  return contents;
}

/** A new ring of walls round the board. @param {Puzzle} puzzle */
export const bordered = (puzzle) =>
  reframed(puzzle, puzzle.width + 2, puzzle.height + 2, { x: 1, y: 1 }, WALL);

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
  return reframed(puzzle, width + (across ? grown : 0), height + (across ? 0 : grown), shift, OPEN);
}

/**
 * @param {Puzzle} puzzle
 * @param {{ width: number, height: number }} size
 * @param {(x: number, y: number) => Square} move Where a square goes: a turn or a reflection.
 * @param {Uint8Array} becomes
 * @returns {Puzzle}
 */
function rearranged(puzzle, { width, height }, move, becomes) {
  const old = contentsOf(puzzle);
  const squares = new Uint8Array(width * height);
  const origin = indexOf({ width }, move(0, 0));
  const across = indexOf({ width }, move(1, 0)) - origin;
  const down = indexOf({ width }, move(0, 1)) - origin;
  for (let y = 0, at = 0; y < puzzle.height; y++) {
    for (let x = 0; x < puzzle.width; x++)
      squares[origin + x * across + y * down] = becomes[old[at++]];
  }
  const [start, goal] = [puzzle.start, puzzle.goal].map(({ x, y }) => move(x, y));
  return withContents({ ...puzzle, width, height, start, goal }, squares);
}

/**
 * A marker that is cut off moves to the nearest square.
 * @param {Puzzle} puzzle
 * @param {number} width
 * @param {number} height
 * @param {Square} shift Where the old top left corner lands.
 * @param {number} filling For the new squares.
 */
function reframed(puzzle, width, height, shift, filling) {
  const size = { width, height };
  const old = contentsOf(puzzle);
  const squares = new Uint8Array(width * height).fill(filling);
  const left = Math.max(0, -shift.x);
  const right = Math.min(puzzle.width, width - shift.x);
  for (let y = Math.max(0, -shift.y); y < Math.min(puzzle.height, height - shift.y); y++) {
    const row = old.subarray(y * puzzle.width + left, y * puzzle.width + right);
    squares.set(row, (y + shift.y) * width + left + shift.x);
  }

  const shifted = (/** @type {Square} */ { x, y }) => ({ x: x + shift.x, y: y + shift.y });
  let start = nearestOn(size, shifted(puzzle.start));
  let goal = nearestOn(size, shifted(puzzle.goal));
  if (sameSquare(start, goal)) {
    if (contains(size, shifted(puzzle.goal))) start = beside(size, goal);
    else goal = beside(size, start);
  }
  return withContents({ ...puzzle, width, height, start, goal }, squares);
}

/** @param {{ width: number }} board @param {Square} square */
function beside({ width }, { x, y }) {
  return width > 1 ? { x: Math.abs(x - 1), y } : { x, y: Math.abs(y - 1) };
}
