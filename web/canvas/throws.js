/** @import { Step } from "../model/types.js" */
/** @import { Layer } from "./frame.js" */
import { library } from "./library.js";
import { legsOf } from "./motion.js";
import { drawShapes } from "./shapes.js";

/**
 * Each route's last shapes. They serve while the board is panned, and while one throw glides.
 * @type {WeakMap<Step[], { key: string, shapes: Int32Array }>}
 */
const recent = new WeakMap();

/**
 * Numbered arrows, and the outline of each broken block with the number of its throw.
 * @param {Step[]} steps Never changed afterwards.
 * @param {number} [thrown] How many of them to draw. The others still keep their tracks free.
 * @returns {Layer}
 */
export const throws =
  (steps, thrown = steps.length) =>
  (frame) => {
    const key = `${thrown} ${frame.zoom.pixelsPerThousand}`;
    let drawn = recent.get(steps);
    if (drawn?.key !== key)
      drawn = { key, shapes: library.drawSlides(packed(steps), thrown, frame.zoom) };
    recent.set(steps, drawn);
    drawShapes(frame, drawn.shapes);
  };

/** As `wasm/drawing.cpp` reads them. @param {Step[]} steps */
const packed = (steps) =>
  Int32Array.from(
    steps.flatMap((step) =>
      legsOf(step).flatMap(({ from, to }, index, legs) => [
        ...[from.x, from.y, to.x, to.y],
        index < legs.length - 1 ? 2 : Number(step.landing === "arrives"),
        ...[step.broken?.x ?? -1, step.broken?.y ?? -1],
      ]),
    ),
  );
