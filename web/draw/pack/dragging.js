// Dragging a card along the strip. A mouse takes it at once; a finger must rest on it first,
// since a swipe scrolls the strip.

/** A card in the hand: where it belongs, and how far along the strip it is now, both in cards. @typedef {{ from: number, at: number }} Drag */

const SLOP_PIXELS = 8;
const HOLD_MS = 350;
/** This near an end, the strip scrolls, and the faster the nearer. */
const EDGE_PIXELS = 40;
const EDGE_SPEED = 0.02;

/**
 * Follows one press to its end.
 * @param {PointerEvent} press
 * @param {object} card
 * @param {HTMLElement} card.strip The element that scrolls.
 * @param {number} card.from
 * @param {number} card.pitch Pixels from one card to the next.
 * @param {(drag: Drag | undefined) => void} card.onDrag
 * @param {(drag: Drag) => void} card.onDrop
 * @returns {() => void} Cancels it.
 */
export function followPress(press, { strip, from, pitch, onDrag, onDrop }) {
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true, passive: false };
  const byTouch = press.pointerType !== "mouse";
  const origin = press.clientX + strip.scrollLeft;
  const hold = byTouch ? setTimeout(lift, HOLD_MS) : undefined;
  let x = press.clientX;
  /** Set while the card is in the hand. @type {number | undefined} */
  let frame;
  let hasMoved = false;
  let then = 0;

  const drag = () => ({ from, at: from + (x + strip.scrollLeft - origin) / pitch });

  function lift() {
    then = performance.now();
    carry();
  }

  function carry() {
    const now = performance.now();
    const { left, right } = strip.getBoundingClientRect();
    const past = Math.max(x - right + EDGE_PIXELS, 0) + Math.min(x - left - EDGE_PIXELS, 0);
    if (hasMoved) strip.scrollLeft += past * EDGE_SPEED * (now - then);
    then = now;
    onDrag(drag());
    frame = requestAnimationFrame(carry);
  }

  function end() {
    listening.abort();
    clearTimeout(hold);
    if (frame) cancelAnimationFrame(frame);
    frame = undefined;
    onDrag(undefined);
  }

  /** @param {PointerEvent} event */
  function move({ pointerId, clientX, clientY }) {
    if (pointerId !== press.pointerId) return;
    x = clientX;
    hasMoved ||= Math.hypot(x - press.clientX, clientY - press.clientY) > SLOP_PIXELS;
    if (frame || !hasMoved) return;
    if (byTouch) end();
    else lift();
  }

  function release() {
    const dropped = frame ? drag() : undefined;
    end();
    if (dropped) onDrop(dropped);
  }

  addEventListener("pointermove", move, options);
  addEventListener("pointerup", release, options);
  addEventListener("pointercancel", end, options);
  addEventListener("pointerdown", end, options);
  addEventListener("keydown", ({ key }) => key === "Escape" && end(), options);
  addEventListener("touchmove", (event) => frame && event.preventDefault(), options);
  addEventListener("contextmenu", (event) => (byTouch ? event.preventDefault() : end()), options);
  return end;
}
