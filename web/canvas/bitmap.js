/** @import { Frame } from "./frame.js" */
/** @import { Pixel } from "./palette.js" */
/** @import { Size } from "./viewport.js" */
import { sameBytes } from "../model/bytes.js";

const BAND_ROWS = 64;

/**
 * A picture with one pixel a square, for boards too fine to draw shape by shape. It is kept in
 * bands of rows, so that an edit repaints only the bands that it touches.
 */
export class Bitmap {
  #look = "";
  /** @type {{ canvas: OffscreenCanvas, values: Uint8Array }[]} */
  #bands = [];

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
    context.save();
    context.resetTransform();
    context.imageSmoothingEnabled = side < 3;
    // Without mipmaps, a maze finer than the screen shows moiré.
    context.imageSmoothingQuality = side < 1 ? "medium" : "low";
    for (
      let band = Math.floor(visible.top / BAND_ROWS);
      band * BAND_ROWS < visible.bottom;
      band++
    ) {
      const from = band * BAND_ROWS;
      const to = Math.min(from + BAND_ROWS, height);
      const canvas = this.#band(band, width, values.subarray(from * width, to * width), colours);
      // Whole pixels, or a seam shows between the bands.
      const y = Math.round(top + from * side);
      context.drawImage(canvas, left, y, width * side, Math.round(top + to * side) - y);
    }
    context.restore();
  }

  /** @param {number} index @param {number} width @param {Uint8Array} values @param {Pixel[]} colours */
  #band(index, width, values, colours) {
    const old = this.#bands[index];
    const canvas = old?.canvas ?? new OffscreenCanvas(width, values.length / width);
    if (!old || !sameBytes(old.values, values)) fill(canvas, values, colours);
    this.#bands[index] = { canvas, values };
    return canvas;
  }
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
