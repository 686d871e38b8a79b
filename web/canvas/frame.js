/** @import { Square, Zoom } from "../model/types.js" */
/** @import { Palette } from "./palette.js" */
/** @import { Region, Size, Viewport } from "./viewport.js" */
import { style } from "./library.js";
import { visibleRegion } from "./viewport.js";

/**
 * What a layer draws with. In the context's units a square is 1 by 1.
 * @typedef {object} Frame
 * @property {CanvasRenderingContext2D} context
 * @property {Palette} palette
 * @property {Region} visible
 * @property {number} pixel One CSS pixel, in squares.
 * @property {boolean} detailed Few enough squares are visible to give each a shape of its own.
 * @property {Zoom} zoom The last two, for the library.
 */

/** @typedef {(frame: Frame) => void} Layer */

/** A board and its layers, from the bottom up. @typedef {{ board: Size, layers: Layer[] }} Scene */

/** A printed picture is drawn once, and may take its time. */
const MOST_DETAILED_SQUARES = { screen: 12_000, paper: 50_000 };

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Scene} scene
 * @param {{ size: Size, density: number, viewport: Viewport, palette: Palette, paper?: boolean }} view
 */
export function paint(
  canvas,
  { board, layers },
  { size, density, viewport, palette, paper = false },
) {
  const width = Math.round(size.width * density);
  const height = Math.round(size.height * density);
  // A canvas that is not on the page has no size, and a copy of it could not be drawn.
  if (width === 0 || height === 0) return;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.resetTransform();
  context.clearRect(0, 0, width, height);
  const side = viewport.scale * density;
  context.setTransform(side, 0, 0, side, viewport.x * density, viewport.y * density);
  context.lineCap = context.lineJoin = "round";

  const visible = visibleRegion(viewport, board, size);
  const squares = (visible.right - visible.left) * (visible.bottom - visible.top);
  const detailed =
    squares <= MOST_DETAILED_SQUARES[paper ? "paper" : "screen"] && viewport.scale >= 3;
  const zoom = {
    pixelsPerThousand: Math.max(1, Math.round(1000 * viewport.scale)),
    detailed,
    paper,
  };
  for (const layer of layers) {
    context.save();
    layer({ context, palette, visible, pixel: 1 / viewport.scale, detailed, zoom });
    context.restore();
  }
}

/** @param {Square} square */
export const centreOf = ({ x, y }) => ({ x: x + 0.5, y: y + 0.5 });

/** @param {Frame} frame @param {Square} at @param {number} radius @param {string} colour */
export function disc({ context }, at, radius, colour) {
  context.beginPath();
  context.arc(at.x, at.y, radius, 0, 2 * Math.PI);
  context.fillStyle = colour;
  context.fill();
}

/** @type {(frame: Frame, from: Square, to: Square, width: number, colour: string) => void} */
export function segment({ context }, from, to, width, colour) {
  context.beginPath();
  context.moveTo(from.x, from.y);
  context.lineTo(to.x, to.y);
  context.lineWidth = width;
  context.strokeStyle = colour;
  context.stroke();
}

/**
 * Centred text, left out where it would be too small to read.
 * @param {Frame} frame
 * @param {string | number} text
 * @param {Square} at
 * @param {number} size In squares.
 * @param {string} colour
 */
export function label({ context, pixel }, text, at, size, colour) {
  if (size < 6 * pixel) return;
  context.save();
  // Browsers lay out a font badly when it is a fraction of a pixel high.
  context.translate(at.x, at.y);
  context.scale(size / 16, size / 16);
  context.font = "700 16px system-ui, sans-serif";
  context.textAlign = "center";
  context.fillStyle = colour;
  context.fillText(String(text), 0, (16 * style.baselineDrop) / 100);
  context.restore();
}
