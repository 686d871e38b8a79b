/** @import { Frame } from "./frame.js" */
/** @import { Pixel } from "./palette.js" */
/** @import { Size } from "./viewport.js" */
import { sameBytes } from "../model/bytes.js";

const BAND_ROWS = 64;

/** From this many device pixels to a square, edges are left sharp. */
const SHARP_SIDE = 3;

/** The most pixels that are kept ready at the screen's scale. */
const MOST_SCALED_PIXELS = 2 ** 22;

/** @typedef {{ canvas: OffscreenCanvas, values: Uint8Array, scaled?: OffscreenCanvas }} Band */

/**
 * A picture with one pixel a square, for boards too fine to draw shape by shape. It is kept in
 * bands of rows, so that an edit repaints only the bands that it touches. Smooth scaling is slow
 * without a GPU, so while the scale stays the same, each band is also kept at that scale.
 */
export class Bitmap {
  #look = "";
  #side = 0;
  /** @type {Band[]} */
  #bands = [];
  #smooth;

  /** One that changes in every frame is quicker unsmoothed, but must be no finer than the screen. */
  constructor({ smooth = true } = {}) {
    this.#smooth = smooth;
  }

  /**
   * @param {Frame} frame
   * @param {Size} board
   * @param {Uint8Array} values For each square, an index into `colours`. Never changed afterwards.
   * @param {Pixel[]} colours
   */
  draw({ context, visible }, { width, height }, values, colours) {
    const look = [width, height, ...colours].join();
    if (look !== this.#look) this.#bands = [];
    this.#look = look;

    const { a: side, e: left, f: top } = context.getTransform();
    const smooth = this.#smooth && side < SHARP_SIDE;
    const keeps = side === this.#side && smooth && width * height * side ** 2 <= MOST_SCALED_PIXELS;
    if (!keeps) for (const band of this.#bands) delete band?.scaled;
    this.#side = side;

    // Whole pixels, or a seam shows between the bands and a kept one is scaled again.
    const x = Math.round(left);
    const across = Math.max(1, Math.round(width * side));
    context.save();
    context.resetTransform();
    setSmoothing(context, smooth && !keeps, side);
    const first = Math.floor(visible.top / BAND_ROWS);
    for (let index = first; index * BAND_ROWS < visible.bottom; index++) {
      const from = index * BAND_ROWS;
      const to = Math.min(from + BAND_ROWS, height);
      const y = Math.round(from * side);
      const down = Math.round(to * side) - y;
      if (down === 0) continue;
      const band = this.#band(index, width, values.subarray(from * width, to * width), colours);
      if (keeps) band.scaled ??= scaled(band.canvas, across, down, side);
      context.drawImage(band.scaled ?? band.canvas, x, Math.round(top) + y, across, down);
    }
    context.restore();
  }

  /** @param {number} index @param {number} width @param {Uint8Array} values @param {Pixel[]} colours */
  #band(index, width, values, colours) {
    const old = this.#bands[index];
    const canvas = old?.canvas ?? new OffscreenCanvas(width, values.length / width);
    const same = old && sameBytes(old.values, values);
    if (!same) fill(canvas, values, colours);
    this.#bands[index] = { canvas, values, scaled: same ? old.scaled : undefined };
    return this.#bands[index];
  }
}

/** @param {CanvasImageSmoothing} context @param {boolean} smooth @param {number} side */
function setSmoothing(context, smooth, side) {
  context.imageSmoothingEnabled = smooth;
  // Without mipmaps, a maze finer than the screen shows moiré.
  context.imageSmoothingQuality = side < 1 ? "medium" : "low";
}

/** @param {OffscreenCanvas} source @param {number} width @param {number} height @param {number} side */
function scaled(source, width, height, side) {
  const canvas = new OffscreenCanvas(width, height);
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
  setSmoothing(context, true, side);
  context.drawImage(source, 0, 0, width, height);
  return canvas;
}

/** @param {OffscreenCanvas} canvas @param {Uint8Array} values @param {Pixel[]} colours */
function fill(canvas, values, colours) {
  // Never read from a canvas: a browser that resists fingerprinting answers with noise.
  const pixelFor = new Uint32Array(Uint8ClampedArray.from(colours.flat()).buffer);
  const image = new ImageData(canvas.width, canvas.height);
  const pixels = new Uint32Array(image.data.buffer);
  for (let at = 0; at < values.length; at++) pixels[at] = pixelFor[values[at]];
  canvas.getContext("2d")?.putImageData(image, 0, 0);
}
