/** @import { Editor } from "../model/editor.js" */
/** @import { Square } from "../model/types.js" */
/** @import { Gesture } from "./gestures.js" */
import { markerAt } from "../model/edits.js";
import { contains } from "../model/squares.js";
import { beginGesture } from "./gestures.js";

/**
 * Turns presses and drags on `surface` into edits.
 * @param {HTMLElement} surface
 * @param {Editor} editor
 * @param {(event: PointerEvent) => Square} squareAt
 */
export function editByPointer(surface, editor, squareAt) {
  /** @type {{ pointerId: number, gesture: Gesture } | undefined} */
  let active;

  surface.addEventListener("pointerdown", (event) => {
    const puzzle = editor.puzzle.peek();
    const square = squareAt(event);
    if (active || event.button !== 0 || !contains(puzzle, square)) return;
    surface.setPointerCapture(event.pointerId);
    active = { pointerId: event.pointerId, gesture: beginGesture(puzzle, square) };
    editor.preview(active.gesture(square));
  });

  surface.addEventListener("pointermove", (event) => {
    const square = squareAt(event);
    if (event.pointerId === active?.pointerId) editor.preview(active.gesture(square));
    else surface.style.cursor = markerAt(editor.puzzle.peek(), square) ? "grab" : "";
  });

  /** @param {PointerEvent} event */
  function end(event) {
    if (event.pointerId !== active?.pointerId) return;
    active = undefined;
    if (event.type === "pointercancel") editor.cancel();
    else editor.commit();
  }
  surface.addEventListener("pointerup", end);
  surface.addEventListener("pointercancel", end);
}
