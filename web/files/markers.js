// The start and the goal that the user has placed in a preview. They outlast a change of reading.

/** @import { Marker, Puzzle, Square } from "../model/types.js" */
import { isWall, OPEN, painted } from "../model/edits.js";
import { contains, sameSquare } from "../model/squares.js";

/** @typedef {Partial<Record<Marker, Square>>} Placed */

/** @param {Marker} marker @returns {Marker} */
export const otherThan = (marker) => (marker === "start" ? "goal" : "start");

/** On the other marker's square, the two change places. @param {Puzzle} puzzle @param {Marker} marker @param {Square} square */
export function movedTo(puzzle, marker, square) {
  if (!contains(puzzle, square) || isWall(puzzle, square)) return undefined;
  const other = otherThan(marker);
  const displaced = sameSquare(square, puzzle[other]) ? puzzle[marker] : puzzle[other];
  return /** @type {Puzzle} */ ({
    ...painted(puzzle, [square], OPEN),
    [marker]: square,
    [other]: displaced,
  });
}

/** One that is now in a wall waits until its square is open again. @param {Puzzle} puzzle @param {Placed} placed */
export function withPlaced(puzzle, { start, goal }) {
  const started = (start && movedTo(puzzle, "start", start)) ?? puzzle;
  return (goal && movedTo(started, "goal", goal)) ?? started;
}
