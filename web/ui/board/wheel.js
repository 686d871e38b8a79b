/** @import { View } from "./pointer.js" */
import { clamp } from "../../model/squares.js";
import { pointOn } from "./pointer.js";

const BURST_MS = 250;
const LINE_PIXELS = 33;
/** A Mac's wheel sends multiples of this, however slowly it turns; its trackpad, whole pixels. */
const MAC_NOTCH = 4.000244140625;

/** No event names its device. A wheel begins with a large, straight step; a trackpad gently. @param {number} x @param {number} y */
function isNotch(x, y) {
  const notches = Math.abs(y) / MAC_NOTCH;
  const mac =
    !Number.isInteger(y) && notches > 0.5 && Math.abs(notches - Math.round(notches)) < 1e-5;
  return x === 0 && (mac || Math.abs(y) >= 40);
}

/**
 * A mouse wheel zooms. A trackpad pans, and its pinch, which arrives as Ctrl and wheel, zooms.
 * @param {HTMLElement} surface
 * @param {View} view
 * @param {{ onlyPinch?: boolean }} [options] The plain wheel is left to scroll the page.
 */
export function followWheel(surface, view, { onlyPinch = false } = {}) {
  let last = -Infinity;
  let notched = false;
  /** @param {WheelEvent} event */
  function onWheel(event) {
    if (onlyPinch && !event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : LINE_PIXELS;
    const x = event.deltaX * unit;
    const y = event.deltaY * unit;
    if (event.timeStamp - last > BURST_MS) notched = isNotch(x, y);
    last = event.timeStamp;

    if (event.shiftKey) view.panBy(-(x || y), 0);
    else if (!notched && !event.ctrlKey && !event.metaKey) view.panBy(-x, -y);
    else
      view.zoomBy(
        Math.exp(-(notched ? Math.sign(y) * 24 : clamp(y, -24, 24)) / 100),
        pointOn(surface, event),
      );
  }
  surface.addEventListener("wheel", onWheel, { passive: false });
}
