/** @import { Content } from "../../model/edits.js" */
/** @import { Marker, Puzzle, Square } from "../../model/types.js" */
import {
  contentAt,
  flooded,
  markerAt,
  OPEN,
  painted,
  squaresWith,
  withMarker,
} from "../../model/edits.js";
import { lineOfSquares, nearestOn, rectangleOfSquares, sameSquare } from "../../model/squares.js";

/**
 * Takes each square that the pointer reaches, beginning with the first, and gives the puzzle as it
 * would be if the gesture ended there.
 * @typedef {(square: Square) => Puzzle} Gesture
 */

/** What the tools put down: one content, or whichever of these portals comes next. @typedef {Content | Content[]} Ink */

/** @typedef {(puzzle: Puzzle, first: Square, content: Content) => Gesture} Tool */

/** @type {Tool} */
function brush(puzzle, first, content) {
  let current = puzzle;
  let last = first;
  return (square) => {
    current = painted(current, lineOfSquares(last, square), content);
    last = square;
    return current;
  };
}

/** @param {(from: Square, to: Square) => Iterable<Square>} squaresOf @returns {Tool} */
const shape = (squaresOf) => (puzzle, first, content) => (square) =>
  painted(puzzle, squaresOf(first, nearestOn(puzzle, square)), content);

/** @type {Tool} */
function fill(puzzle, first, content) {
  const filled = flooded(puzzle, first, content);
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
    const place = nearestOn(puzzle, square);
    const moved = withMarker(puzzle, marker, place);
    if (moved !== puzzle || sameSquare(place, puzzle[marker])) current = moved;
    return current;
  };
}

/**
 * The portal that the next press puts down: one that lacks its twin, or else one that is unused.
 * Nothing once every pair is on the board.
 * @param {Puzzle} puzzle
 * @param {Content[]} portals
 */
export function nextPortal(puzzle, portals) {
  const counts = portals.map((portal) => squaresWith(puzzle, portal).length);
  const isTwin = counts.includes(1);
  const content = portals[counts.indexOf(Number(isTwin))];
  return content ? { content, isTwin } : undefined;
}

/**
 * A drag puts down both ends of a pair, and so do two taps. A tap on a portal takes its pair away,
 * and a drag moves that end.
 * @param {Puzzle} puzzle
 * @param {Square} first
 * @param {Content[]} portals
 * @returns {Gesture | undefined}
 */
function pairing(puzzle, first, portals) {
  /** @param {Puzzle} base @param {Content} content @param {Square} square */
  const withEnd = (base, content, square) => painted(base, [nearestOn(puzzle, square)], content);
  const held = contentAt(puzzle, first);
  if (portals.includes(held)) {
    const lifted = painted(puzzle, [first], OPEN);
    const removed = painted(puzzle, squaresWith(puzzle, held), OPEN);
    return (square) => (sameSquare(square, first) ? removed : withEnd(lifted, held, square));
  }
  const next = nextPortal(puzzle, portals);
  if (!next) return undefined;
  const begun = next.isTwin ? puzzle : painted(puzzle, [first], next.content);
  return (square) => withEnd(begun, next.content, square);
}

const TOOLS = { brush, line: shape(lineOfSquares), rectangle: shape(rectangleOfSquares), fill };

/** Resizing is done with handles at the edges, not on the squares. @typedef {keyof typeof TOOLS | "resize"} ToolName */

/** One that begins on the ink's own kind of square erases. @param {ToolName} tool @param {Ink} ink @param {Puzzle} puzzle @param {Square} first */
export function beginGesture(tool, ink, puzzle, first) {
  const marker = markerAt(puzzle, first);
  if (marker) return carry(puzzle, marker);
  if (tool === "resize") return undefined;
  if (Array.isArray(ink)) return pairing(puzzle, first, ink);
  return TOOLS[tool](puzzle, first, contentAt(puzzle, first) === ink ? OPEN : ink);
}
