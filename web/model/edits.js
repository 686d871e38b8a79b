// Each edit returns a new puzzle, or the same one if nothing changes. None can lose or double the
// start or the goal, or put one in a wall.

/** @import { Marker, Puzzle, Square } from "./types.js" */
import { contains, indexOf, nearestOn, sameSquare } from "./squares.js";

/** @param {Puzzle} puzzle @param {Square} square */
export const isWall = (puzzle, square) =>
  contains(puzzle, square) && puzzle.walls[indexOf(puzzle, square)] !== 0;

/** @param {Puzzle} puzzle @param {Square} square @returns {Marker | undefined} */
export function markerAt(puzzle, square) {
  if (sameSquare(square, puzzle.start)) return "start";
  return sameSquare(square, puzzle.goal) ? "goal" : undefined;
}

/** @param {Puzzle} puzzle @param {Iterable<Square>} squares @param {boolean} wall */
export function painted(puzzle, squares, wall) {
  let walls = puzzle.walls;
  for (const square of squares) {
    if (!contains(puzzle, square) || markerAt(puzzle, square)) continue;
    if (isWall(puzzle, square) === wall) continue;
    if (walls === puzzle.walls) walls = walls.slice();
    walls[indexOf(puzzle, square)] = Number(wall);
  }
  return walls === puzzle.walls ? puzzle : { ...puzzle, walls };
}

/** @param {Puzzle} puzzle @param {Marker} marker @param {Square} square @returns {Puzzle} */
export function withMarker(puzzle, marker, square) {
  const free = contains(puzzle, square) && !isWall(puzzle, square) && !markerAt(puzzle, square);
  return free ? { ...puzzle, [marker]: square } : puzzle;
}

/** @param {Puzzle} puzzle */
export const cleared = (puzzle) =>
  puzzle.walls.includes(1) ? { ...puzzle, walls: new Uint8Array(puzzle.walls.length) } : puzzle;

/**
 * Keeps the top left corner. A marker that is cut off moves to the nearest square.
 * @param {Puzzle} puzzle
 * @param {number} width
 * @param {number} height With `width`, at least two squares.
 * @returns {Puzzle}
 */
export function resized(puzzle, width, height) {
  if (width === puzzle.width && height === puzzle.height) return puzzle;
  const size = { width, height };
  const walls = new Uint8Array(width * height);
  const kept = Math.min(width, puzzle.width);
  for (let y = 0; y < Math.min(height, puzzle.height); y++) {
    walls.set(puzzle.walls.subarray(y * puzzle.width, y * puzzle.width + kept), y * width);
  }

  let start = nearestOn(size, puzzle.start);
  let goal = nearestOn(size, puzzle.goal);
  if (sameSquare(start, goal)) {
    if (contains(size, puzzle.goal)) start = beside(size, goal);
    else goal = beside(size, start);
  }
  walls[indexOf(size, start)] = 0;
  walls[indexOf(size, goal)] = 0;
  return { ...puzzle, width, height, walls, start, goal };
}

/** @param {{ width: number }} board @param {Square} square */
function beside({ width }, { x, y }) {
  return width > 1 ? { x: Math.abs(x - 1), y } : { x, y: Math.abs(y - 1) };
}
