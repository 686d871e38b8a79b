/** @import { Layer } from "./frame.js" */
/** @import { Size } from "./viewport.js" */
import { Bitmap } from "./bitmap.js";
import { CLEAR, pixelOf } from "./palette.js";

const bitmap = new Bitmap();

/**
 * A veil over some of a board's squares.
 * @param {Size} board
 * @param {Uint8Array} squares 1 for each that is shaded.
 * @returns {Layer}
 */
export const shade = (board, squares) => (frame) =>
  bitmap.draw(frame, board, squares, [CLEAR, pixelOf(frame.palette.marker, 0.17)]);
