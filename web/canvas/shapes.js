// Draws the lists of numbers that `solver/drawing/recorder.hpp` describes.

/** @import { Frame } from "./frame.js" */
import { label } from "./frame.js";
import { style } from "./library.js";
import { colourOf } from "./palette.js";

const [BOX, OUTLINE, DISC, LINE, POLYGON, LABEL] = [0, 1, 2, 3, 4, 5];
const [MOVE, STRAIGHT, BEND, CLOCKWISE] = [0, 1, 2, 3];

/**
 * Shape by shape, which a browser without a GPU does faster than a single path of them all.
 * @param {Frame} frame
 * @param {Int32Array} shapes
 */
export function drawShapes(frame, shapes) {
  const { context, palette, visible } = frame;
  let at = 0;
  const next = () => shapes[at++] / style.unit;
  let inked = -1;
  let colour = "";
  while (at < shapes.length) {
    const form = shapes[at++];
    const ink = shapes[at++];
    const count = shapes[at++];
    const end = at + count;
    if (ink !== inked) context.fillStyle = context.strokeStyle = colour = colourOf(palette, ink);
    inked = ink;
    const x = next();
    const y = next();
    context.beginPath();
    switch (form) {
      case BOX: {
        const [width, height, radius] = [next(), next(), next()];
        if (radius === 0) {
          context.fillRect(x, y, width, height);
        } else {
          context.roundRect(x, y, width, height, radius);
          context.fill();
        }
        break;
      }
      case OUTLINE: {
        context.roundRect(x, y, next(), next(), next());
        context.lineWidth = next();
        const dash = next();
        context.setLineDash(dash ? [dash] : []);
        context.stroke();
        context.setLineDash([]);
        break;
      }
      case DISC:
        context.arc(x, y, next(), 0, 2 * Math.PI);
        context.fill();
        break;
      case LINE:
        context.moveTo(x, y);
        context.lineTo(next(), next());
        context.lineWidth = next();
        context.stroke();
        break;
      case POLYGON:
        context.moveTo(x, y);
        while (at < end) context.lineTo(next(), next());
        context.fill();
        break;
      case LABEL: {
        // Text is slow to lay out, even where it does not show.
        if (x < visible.left || x > visible.right || y < visible.top || y > visible.bottom) break;
        const size = next();
        label(frame, String.fromCharCode(...shapes.subarray(at, end)), { x, y }, size, colour);
        break;
      }
    }
    at = end;
  }
}

/** @param {Path2D} path @param {Int32Array} pieces */
export function addLine(path, pieces) {
  const { unit } = style;
  let fromX = 0;
  let fromY = 0;
  for (let at = 0; at < pieces.length; ) {
    const piece = pieces[at++];
    const x = pieces[at++] / unit;
    const y = pieces[at++] / unit;
    if (piece === MOVE) {
      path.moveTo(x, y);
    } else if (piece === STRAIGHT) {
      path.lineTo(x, y);
    } else if (piece === BEND) {
      path.quadraticCurveTo(pieces[at++] / unit, pieces[at++] / unit, x, y);
    } else {
      const radius = Math.hypot(fromX - x, fromY - y) / 2;
      const angle = Math.atan2(fromY - y, fromX - x);
      const anticlockwise = piece !== CLOCKWISE;
      path.arc((fromX + x) / 2, (fromY + y) / 2, radius, angle, angle + Math.PI, anticlockwise);
    }
    fromX = x;
    fromY = y;
  }
}
