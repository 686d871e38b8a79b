/** @import { App } from "./app.js" */
import { effect } from "@preact/signals";
import { markerAt } from "../model/edits.js";
import { ARROWS } from "../tools/cursor.js";
import { followPointers } from "../tools/pointer.js";
import { followWheel } from "../tools/wheel.js";
import { squareSentence } from "./wording.js";

const PAN_PIXELS = 96;
const HANDLE_ROOM = 48;

/** Sends what happens on the canvas to the pen, the cursor and the camera. @param {App} app */
export function listenToBoard(app) {
  const { stage, pen, cursor, editor } = app;
  const { canvas, camera } = stage;
  canvas.tabIndex = 0;
  canvas.setAttribute("role", "application");
  canvas.setAttribute("aria-label", "Board. Arrow keys move, Space draws, ? lists the shortcuts.");

  followPointers(canvas, camera, () => pen);
  followWheel(canvas, camera);
  canvas.addEventListener("pointerdown", () => (app.usesCursor.value = false));
  canvas.addEventListener("pointerleave", () => (pen.over.value = null));

  const showCursor = () => {
    app.usesCursor.value = true;
    camera.reveal(cursor.square.peek());
    app.announcement.value = squareSentence(editor.puzzle.peek(), cursor.square.peek());
  };
  canvas.addEventListener("focus", () => canvas.matches(":focus-visible") && showCursor());
  canvas.addEventListener("blur", () => {
    app.usesCursor.value = false;
    cursor.leave();
  });
  canvas.addEventListener("keyup", (event) => cursor.keyUp(event));
  canvas.addEventListener("keydown", (event) => {
    const arrow = ARROWS[event.key];
    const modified = event.ctrlKey || event.metaKey;
    if (modified && arrow) camera.panBy(-arrow.x * PAN_PIXELS, -arrow.y * PAN_PIXELS);
    else if (!modified && !event.altKey && cursor.keyDown(event)) showCursor();
    else return;
    event.preventDefault();
  });

  effect(() => {
    const over = pen.over.value;
    const resizing = pen.tool.value === "resize";
    canvas.style.cursor = resizing || (over && markerAt(editor.puzzle.value, over)) ? "grab" : "";
    camera.padding.value = resizing ? HANDLE_ROOM : 0;
  });
}
