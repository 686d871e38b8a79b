/** @import { Marker, Puzzle, Square } from "../../model/types.js" */
import { flooded, isWall, markerAt, painted, withMarker } from "../../model/edits.js";
import { lineOfSquares, nearestOn, rectangleOfSquares } from "../../model/squares.js";

/**
 * Takes each square that the pointer reaches, beginning with the first, and gives the puzzle as it
 * would be if the gesture ended there.
 * @typedef {(square: Square) => Puzzle} Gesture
 */

/** @typedef {(puzzle: Puzzle, first: Square) => Gesture} Tool */

/** @type {Tool} */
function brush(puzzle, first) {
  const wall = !isWall(puzzle, first);
  let current = puzzle;
  let last = first;
  return (square) => {
    current = painted(current, lineOfSquares(last, square), wall);
    last = square;
    return current;
  };
}

/** @param {(from: Square, to: Square) => Iterable<Square>} squaresOf @returns {Tool} */
const shape = (squaresOf) => (puzzle, first) => (square) =>
  painted(puzzle, squaresOf(first, nearestOn(puzzle, square)), !isWall(puzzle, first));

/** @type {Tool} */
function fill(puzzle, first) {
  const filled = flooded(puzzle, first);
  return () => filled;
}

/**
 * Over a wall or the other marker, the marker waits on the last free square.
 * @param {Puzzle} puzzle
 * @param {Marker} marker
 * @returns {Gesture}
 */
function carry(puzzle, marker) {
  let current = puzzle;
  return (square) => {
    current = withMarker(current, marker, nearestOn(puzzle, square));
    return current;
  };
}

const TOOLS = { brush, line: shape(lineOfSquares), rectangle: shape(rectangleOfSquares), fill };

/** Resizing is done with handles at the edges, not on the squares. @typedef {keyof typeof TOOLS | "resize"} ToolName */

/** @param {ToolName} tool @param {Puzzle} puzzle @param {Square} first */
export function beginGesture(tool, puzzle, first) {
  const marker = markerAt(puzzle, first);
  if (marker) return carry(puzzle, marker);
  return tool === "resize" ? undefined : TOOLS[tool](puzzle, first);
}
