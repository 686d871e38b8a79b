/** @import { Square } from "../../model/types.js" */

/** @typedef {{ x: number, y: number }} Point In CSS pixels from the surface's top left. */

/**
 * What one finger, or the mouse's main button, works.
 * @typedef {object} PointerTool
 * @property {(square: Square, point: Point) => boolean} press False leaves the drag to pan the view.
 * @property {(square: Square, point: Point) => void} moveTo
 * @property {() => void} lift
 * @property {() => void} cancel
 * @property {() => void} [leave] The pointer has left the board.
 * @property {string} [cursor] As CSS names it.
 */

/**
 * @typedef {object} View
 * @property {(point: Point) => Square} squareAt
 * @property {(x: number, y: number) => void} panBy
 * @property {(factor: number, about?: Point) => void} zoomBy
 */

/** @param {HTMLElement} surface @param {MouseEvent} event @returns {Point} */
export function pointOn(surface, { clientX, clientY }) {
  const { left, top } = surface.getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}

/**
 * One pointer works the tool. A second finger takes back what the first did, and from then
 * until all are lifted they move the view, as the other mouse buttons do.
 * @param {HTMLElement} surface
 * @param {View} view
 * @param {() => PointerTool} tool
 */
export function followPointers(surface, view, tool) {
  /** @type {Map<number, Point>} */
  const pressed = new Map();
  let navigating = false;

  surface.addEventListener("pointerdown", (event) => {
    const point = pointOn(surface, event);
    surface.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, point);
    if (pressed.size > 1) tool().cancel();
    navigating =
      pressed.size > 1 || event.button !== 0 || !tool().press(view.squareAt(point), point);
  });

  surface.addEventListener("pointermove", (event) => {
    // The release can be lost, as when a system dialog takes the mouse.
    if (event.buttons === 0) release(event);
    const before = pressed.has(event.pointerId) && grip(pressed);
    if (before) pressed.set(event.pointerId, pointOn(surface, event));
    if (before && navigating) {
      const after = grip(pressed);
      view.panBy(after.x - before.x, after.y - before.y);
      if (before.spread > 0 && after.spread > 0) view.zoomBy(after.spread / before.spread, after);
    } else {
      const between = event.getCoalescedEvents?.() ?? [];
      for (const move of [...between, event]) {
        const point = pointOn(surface, move);
        tool().moveTo(view.squareAt(point), point);
      }
    }
  });

  /** @param {PointerEvent} event */
  function release(event) {
    if (!pressed.delete(event.pointerId) || navigating) return;
    if (event.type === "pointercancel") tool().cancel();
    else tool().lift();
  }
  surface.addEventListener("pointerup", release);
  surface.addEventListener("pointercancel", release);
  surface.addEventListener("lostpointercapture", release);
  surface.addEventListener("pointerleave", () => tool().leave?.());
  surface.addEventListener("contextmenu", (event) => event.preventDefault());
}

/** The middle of the first two pointers, and how far apart they are. @param {Map<number, Point>} pressed */
function grip(pressed) {
  const [a, b = a] = pressed.values();
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, spread: Math.hypot(a.x - b.x, a.y - b.y) };
}
