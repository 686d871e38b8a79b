/** @import { Puzzle, Square } from "./types.js" */

const LONGEST_SIDE = 64;

/**
 * A sample of a large board's squares, to be looked at but not solved. A small board stays whole.
 * @param {Puzzle} puzzle
 * @returns {Puzzle}
 */
export function miniature(puzzle) {
  // Odd, or it would meet only the posts of a maze drawn on a lattice.
  const stride = Math.ceil(Math.max(puzzle.width, puzzle.height) / LONGEST_SIDE) | 1;
  const width = Math.ceil(puzzle.width / stride);
  const height = Math.ceil(puzzle.height / stride);
  /** @param {Uint8Array} layer */
  const sampled = (layer) =>
    new Uint8Array(width * height).map(
      (_, at) => layer[(Math.floor(at / width) * puzzle.width + (at % width)) * stride],
    );
  /** @param {Square} square */
  const moved = ({ x, y }) => ({ x: Math.floor(x / stride), y: Math.floor(y / stride) });
  return {
    ...{ ...puzzle, width, height, start: moved(puzzle.start), goal: moved(puzzle.goal) },
    walls: sampled(puzzle.walls),
    ...(puzzle.specials && { specials: sampled(puzzle.specials) }),
  };
}
