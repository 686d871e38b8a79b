/** @import { Square } from "../model/types.js" */
import { clamp } from "../model/squares.js";

/** @typedef {{ width: number, height: number }} Size */

/**
 * Where the board lies on the canvas, in CSS pixels: its top left corner, and a square's side.
 * @typedef {{ x: number, y: number, scale: number }} Viewport
 */

/**
 * A block of squares. `right` and `bottom` are just outside it.
 * @typedef {{ left: number, top: number, right: number, bottom: number }} Region
 */

const LARGEST_FIT = 88;
/** Both sides together. It leaves room for a rim. */
const NARROWEST_MARGIN = 10;
const WIDEST_MARGIN = 80;
/** Up to this many pixels, a canvas has none to spare. */
const SMALL_CANVAS = 360;
/** A board gives up no more of its size than this for sharp edges. */
const MOST_SNAPPED = 0.04;

/**
 * The whole board, centred. Where it costs little room, its squares lie on whole device pixels, so
 * that edges stay sharp.
 * @param {Size} board
 * @param {Size} canvas
 * @param {number} density Device pixels to a CSS pixel.
 * @param {number} padding
 * @returns {Viewport}
 */
export function fitted(board, canvas, density, padding) {
  const spare = (Math.min(canvas.width, canvas.height) - SMALL_CANVAS) / 4;
  const margin = clamp(spare, NARROWEST_MARGIN, WIDEST_MARGIN) + padding;
  const room = Math.min(
    Math.max(canvas.width - margin, 1) / board.width,
    Math.max(canvas.height - margin, 1) / board.height,
    LARGEST_FIT,
  );
  const snap = (/** @type {number} */ length) => Math.floor(length * density) / density;
  const scale = snap(room) >= room * (1 - MOST_SNAPPED) ? snap(room) : room;
  return {
    x: snap((canvas.width - board.width * scale) / 2),
    y: snap((canvas.height - board.height * scale) / 2),
    scale,
  };
}

/** A close-up shows this much beyond the board's edge, which keeps a corner clear of the buttons. */
const BEYOND_EDGE = 56;

/**
 * A close-up with a square in its middle, as far as the board's edges allow.
 * @param {Square} square
 * @param {number} scale
 * @param {Size} board
 * @param {Size} canvas
 * @param {number} density
 * @returns {Viewport}
 */
export function centredOn(square, scale, board, canvas, density) {
  /** @type {(at: number, squares: number, room: number) => number} */
  function origin(at, squares, room) {
    const spare = room - squares * scale;
    const wanted = room / 2 - (at + 0.5) * scale;
    const place = spare >= 0 ? spare / 2 : clamp(wanted, spare - BEYOND_EDGE, BEYOND_EDGE);
    return Math.round(place * density) / density;
  }
  return {
    x: origin(square.x, board.width, canvas.width),
    y: origin(square.y, board.height, canvas.height),
    scale,
  };
}

/** @param {Viewport} viewport @param {number} x @param {number} y @returns {Square} */
export const squareAt = (viewport, x, y) => ({
  x: Math.floor((x - viewport.x) / viewport.scale),
  y: Math.floor((y - viewport.y) / viewport.scale),
});

/**
 * The squares on the canvas, and one more all round for shapes that spill over.
 * @param {Viewport} viewport
 * @param {Size} board
 * @param {Size} canvas
 * @returns {Region}
 */
export function visibleRegion(viewport, board, canvas) {
  const first = squareAt(viewport, 0, 0);
  const last = squareAt(viewport, canvas.width, canvas.height);
  return {
    left: clamp(first.x - 1, 0, board.width),
    top: clamp(first.y - 1, 0, board.height),
    right: clamp(last.x + 2, 0, board.width),
    bottom: clamp(last.y + 2, 0, board.height),
  };
}
