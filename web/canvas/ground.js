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

/**
 * Fills a shape over its own shadow, which lifts it off the ground.
 * @param {Frame} frame
 * @param {Path2D} shape
 * @param {string} top
 * @param {string} shade
 */
export function drawRaised({ context, pixel }, shape, top, shade) {
  if (pixel <= 1 / 14) {
    context.save();
    context.translate(0, 0.08);
    context.fillStyle = shade;
    context.fill(shape);
    context.restore();
  }
  context.fillStyle = top;
  context.fill(shape);
}
