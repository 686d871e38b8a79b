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

/**
 * The whole board, centred, with its squares on whole device pixels so that edges stay sharp.
 * @param {Size} board
 * @param {Size} canvas
 * @param {number} density Device pixels to a CSS pixel.
 * @param {number} padding
 * @returns {Viewport}
 */
export function fitted(board, canvas, density, padding) {
  const margin = clamp(Math.min(canvas.width, canvas.height) * 0.11, 20, 80) + padding;
  const room = Math.min(
    Math.max(canvas.width - margin, 1) / board.width,
    Math.max(canvas.height - margin, 1) / board.height,
    LARGEST_FIT,
  );
  const snap = (/** @type {number} */ length) => Math.floor(length * density) / density;
  const scale = room * density >= 6 ? snap(room) : room;
  return {
    x: snap((canvas.width - board.width * scale) / 2),
    y: snap((canvas.height - board.height * scale) / 2),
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
