/** @import { Frame } from "./frame.js" */
/** @import { Size } from "./viewport.js" */

/**
 * The board's surface, ruled into squares where they are large enough to aim at.
 * @param {Frame} frame
 * @param {Size} board
 * @param {string} surface
 * @param {string} ruling
 */
export function drawGround({ context, visible, pixel }, { width, height }, surface, ruling) {
  context.beginPath();
  context.roundRect(0, 0, width, height, 0.24);
  context.fillStyle = surface;
  context.fill();
  context.strokeStyle = context.fillStyle = ruling;
  context.lineWidth = pixel;
  context.stroke();
  if (pixel > 1 / 10) return;

  const { left, top, right, bottom } = visible;
  for (let x = left + 1; x < right; x++) context.fillRect(x, top, pixel, bottom - top);
  for (let y = top + 1; y < bottom; y++) context.fillRect(left, y, right - left, pixel);
}

/** A rounded rectangle: x, y, width, height and radius. @typedef {[number, number, number, number, number]} Slab */

/**
 * Fills slabs over their own shadows, which lifts them off the ground. Slabs that overlap merge.
 * @param {Frame} frame
 * @param {Slab[]} slabs
 * @param {string} top
 * @param {string} shade
 */
export function drawRaised({ context, pixel }, slabs, top, shade) {
  /** @param {string} colour @param {number} drop */
  function fillAll(colour, drop) {
    context.fillStyle = colour;
    // One by one, which a browser without a GPU does faster than a single path of them all.
    for (const [x, y, width, height, radius] of slabs) {
      context.beginPath();
      context.roundRect(x, y + drop, width, height, radius);
      context.fill();
    }
  }
  if (pixel <= 1 / 14) fillAll(shade, 0.08);
  fillAll(top, 0);
}
