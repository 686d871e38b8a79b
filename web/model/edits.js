// An edit leaves the puzzle that it is given alone. None can lose or double the start or the goal,
// or put one in a wall.

/** @import { Marker, Puzzle, Square } from "./types.js" */
import { sameBytes } from "./bytes.js";
import { contains, indexOf, sameSquare } from "./squares.js";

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

/**
 * Turns the walls joined to `square` into open squares, or the open squares into walls.
 * @param {Puzzle} puzzle
 * @param {Square} square
 * @returns {Puzzle}
 */
export function flooded(puzzle, square) {
  const { width } = puzzle;
  const walls = puzzle.walls.slice();
  const old = walls[indexOf(puzzle, square)];
  const seeds = [indexOf(puzzle, square)];
  for (let seed = seeds.pop(); seed !== undefined; seed = seeds.pop()) {
    if (walls[seed] !== old) continue;
    const rowStart = seed - (seed % width);
    let first = seed;
    let end = seed;
    while (first > rowStart && walls[first - 1] === old) first--;
    while (end < rowStart + width && walls[end] === old) end++;
    walls.fill(1 - old, first, end);
    for (const offset of [-width, width]) {
      if (rowStart + offset < 0 || rowStart + offset >= walls.length) continue;
      for (let at = first + offset; at < end + offset; at++) {
        if (walls[at] === old && (at === first + offset || walls[at - 1] !== old)) seeds.push(at);
      }
    }
  }
  return withOpenMarkers({ ...puzzle, walls });
}

/** @param {Puzzle} puzzle Its walls must be a fresh copy. */
export function withOpenMarkers(puzzle) {
  for (const marker of [puzzle.start, puzzle.goal]) puzzle.walls[indexOf(puzzle, marker)] = 0;
  return puzzle;
}

/** Whether they differ at most in their words, and so have the same answers. @param {Puzzle} a @param {Puzzle} b */
export function sameBoard(a, b) {
  const fields = /** @type {const} */ (["rules", "width", "height", "maxThrows"]);
  if (fields.some((field) => a[field] !== b[field])) return false;
  return sameSquare(a.start, b.start) && sameSquare(a.goal, b.goal) && sameBytes(a.walls, b.walls);
}

/** @param {Puzzle} a @param {Puzzle} b */
export const samePuzzle = (a, b) => a.name === b.name && sameBoard(a, b);
