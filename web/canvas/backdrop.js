/** @import { Frame } from "./frame.js" */
/** @import { Region } from "./viewport.js" */

/**
 * Keeps the scenery as it was last drawn on a canvas. Without a GPU, hundreds of rounded walls take
 * most of a frame, yet an edit or a step of an animation changes few of them or none.
 */
export class Backdrop {
  #view = "";
  /** @type {{ context: CanvasRenderingContext2D, walls: Uint8Array } | undefined} */
  #kept;

  /**
   * @param {Frame} frame
   * @param {string} look Differs whenever the same walls would be drawn differently.
   * @param {Uint8Array} walls Those in view, row by row.
   * @param {(frame: Frame) => void} drawVisible
   */
  draw(frame, look, walls, drawVisible) {
    const { context, palette } = frame;
    const { width, height } = context.canvas;
    const transform = context.getTransform();
    const view = [look, width, height, transform, ...Object.values(palette)].join();
    // While the view moves, a copy would only add work.
    if (view !== this.#view) {
      this.#view = view;
      this.#kept = undefined;
      return drawVisible(frame);
    }

    if (this.#kept) {
      const changed = regionOfChanges(frame.visible, this.#kept.walls, walls);
      if (changed) repaint({ ...frame, context: this.#kept.context }, changed, drawVisible);
      this.#kept.walls = walls;
    } else {
      const copy = /** @type {any} */ (new OffscreenCanvas(width, height).getContext("2d"));
      copy.setTransform(transform);
      copy.lineCap = copy.lineJoin = "round";
      drawVisible({ ...frame, context: copy });
      this.#kept = { context: copy, walls };
    }
    const box = pixelsAround(transform, frame.visible);
    context.save();
    context.resetTransform();
    context.drawImage(this.#kept.context.canvas, ...box, ...box);
    context.restore();
  }
}

/** @param {Region} visible @param {Uint8Array} before @param {Uint8Array} after */
function regionOfChanges({ left, top, right }, before, after) {
  /** @type {Region | undefined} */
  let region;
  for (let at = 0; at < after.length; at++) {
    if (before[at] === after[at]) continue;
    const x = left + (at % (right - left));
    const y = top + Math.floor(at / (right - left));
    region ??= { left: x, top: y, right: x, bottom: y };
    region.left = Math.min(region.left, x);
    region.right = Math.max(region.right, x + 1);
    region.bottom = y + 1;
  }
  return region;
}

/**
 * The whole pixels that cover a region and one square all round, where its shapes may spill.
 * @param {DOMMatrix} transform
 * @param {Region} region
 * @returns {[x: number, y: number, width: number, height: number]}
 */
function pixelsAround({ a: side, e, f }, { left, top, right, bottom }) {
  const x = Math.floor(e + (left - 1) * side);
  const y = Math.floor(f + (top - 1) * side);
  return [x, y, Math.ceil(e + (right + 1) * side) - x, Math.ceil(f + (bottom + 1) * side) - y];
}

/** @param {Frame} frame @param {Region} changed @param {(frame: Frame) => void} drawVisible */
function repaint(frame, changed, drawVisible) {
  const { context, visible } = frame;
  const transform = context.getTransform();
  const box = pixelsAround(transform, changed);
  context.save();
  context.resetTransform();
  context.clearRect(...box);
  context.beginPath();
  context.rect(...box);
  context.clip();
  context.setTransform(transform);
  // A wall's shape depends on its neighbours, so the squares drawn go well past the pixels.
  const reach = 3;
  const near = {
    left: Math.max(visible.left, changed.left - reach),
    top: Math.max(visible.top, changed.top - reach),
    right: Math.min(visible.right, changed.right + reach),
    bottom: Math.min(visible.bottom, changed.bottom + reach),
  };
  drawVisible({ ...frame, visible: near });
  context.restore();
}
