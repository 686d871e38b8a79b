/** @import { App } from "./app.js" */
import { effect } from "@preact/signals";
import { ARROWS } from "../model/squares.js";
import { followPointers } from "../ui/board/pointer.js";
import { followWheel } from "../ui/board/wheel.js";
import { commitField } from "../ui/controls/Field.jsx";

const PAN_PIXELS = 96;

/** Sends what happens on the canvas to the camera and to the mode on show. @param {App} app */
export function listenToBoard({ stage: { canvas, camera }, mode, embedded }) {
  canvas.tabIndex = 0;
  canvas.setAttribute("role", "application");

  // First of all: a finger moves no focus, and a field's change would end the mouse's stroke.
  canvas.addEventListener("pointerdown", () => {
    commitField();
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
  });
  followPointers(canvas, camera, () => mode.peek().pointer);
  followWheel(canvas, camera, { onlyPinch: embedded });
  canvas.addEventListener("keydown", (event) => {
    const arrow = ARROWS[event.key];
    if (!arrow || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    camera.panBy(-arrow.x * PAN_PIXELS, -arrow.y * PAN_PIXELS);
  });

  effect(() => canvas.setAttribute("aria-label", mode.value.boardLabel()));
  effect(() => {
    canvas.style.cursor = mode.value.pointer.cursor ?? "";
    camera.padding.value = mode.value.padding?.() ?? 0;
  });
}
