/** @import { View } from "./pointer.js" */
import { clamp } from "../model/squares.js";
import { pointOn } from "./pointer.js";

const BURST_MS = 250;
const LINE_PIXELS = 33;

/**
 * A mouse wheel zooms. A trackpad pans, and its pinch, which arrives as Ctrl and wheel, zooms.
 * @param {HTMLElement} surface
 * @param {View} view
 */
export function followWheel(surface, view) {
  let last = -Infinity;
  let notched = false;
  /** @param {WheelEvent} event */
  function onWheel(event) {
    event.preventDefault();
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : LINE_PIXELS;
    const x = event.deltaX * unit;
    const y = event.deltaY * unit;
    // No event names its device. A wheel begins with a large, straight step; a trackpad gently.
    if (event.timeStamp - last > BURST_MS) notched = x === 0 && Math.abs(y) >= 40;
    last = event.timeStamp;

    if (event.shiftKey) view.panBy(-(x || y), 0);
    else if (!notched && !event.ctrlKey && !event.metaKey) view.panBy(-x, -y);
    else view.zoomBy(Math.exp(-clamp(y, -24, 24) / 100), pointOn(surface, event));
  }
  surface.addEventListener("wheel", onWheel, { passive: false });
}
