/** @import { Marker, Puzzle, Square } from "../model/types.js" */
import { isWall, markerAt, painted, withMarker } from "../model/edits.js";
import { lineOfSquares, nearestOn } from "../model/squares.js";

/**
 * Takes each square that the pointer reaches, beginning with the first, and gives the puzzle as it
 * would be if the gesture ended there.
 * @typedef {(square: Square) => Puzzle} Gesture
 */

/** @param {Puzzle} puzzle @param {Square} first @returns {Gesture} */
export function beginGesture(puzzle, first) {
  const marker = markerAt(puzzle, first);
  return marker ? carry(puzzle, marker) : brush(puzzle, first);
}

/** @param {Puzzle} puzzle @param {Square} first @returns {Gesture} */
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
