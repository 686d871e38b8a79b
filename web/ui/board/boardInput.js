/** @import { App } from "../app.js" */
import { effect } from "@preact/signals";
import { markerAt } from "../../model/edits.js";
import { Steering } from "../../play/steering.js";
import { ARROWS } from "../../tools/cursor.js";
import { followPointers } from "../../tools/pointer.js";
import { followWheel } from "../../tools/wheel.js";
import { squareSentence } from "../wording/puzzles.js";

const PAN_PIXELS = 96;
const HANDLE_ROOM = 48;

/** Sends what happens on the canvas to the pen, the cursor, the game and the camera. @param {App} app */
export function listenToBoard(app) {
  const { stage, pen, cursor, editor, game, playing } = app;
  const { canvas, camera } = stage;
  canvas.tabIndex = 0;
  canvas.setAttribute("role", "application");

  const steering = new Steering(game);
  followPointers(canvas, camera, () => (playing.peek() ? steering : pen));
  followWheel(canvas, camera);
  canvas.addEventListener("pointerdown", () => (app.usesCursor.value = false));
  canvas.addEventListener("pointerleave", () => (pen.over.value = null));

  const showCursor = () => {
    if (playing.peek()) return;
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
    else if (!modified && !event.altKey && !playing.peek() && cursor.keyDown(event)) showCursor();
    else return;
    event.preventDefault();
  });

  game.square.subscribe((square) => playing.peek() && camera.reveal(square));
  playing.subscribe((plays) => {
    const keys = plays ? "Arrow keys move, H gives a hint" : "Arrow keys move, Space draws";
    canvas.setAttribute("aria-label", `Board. ${keys}, ? lists the shortcuts.`);
    pen.cancel();
    pen.over.value = null;
    app.usesCursor.value = false;
    if (plays && pen.tool.peek() === "resize") pen.tool.value = "brush";
  });

  effect(() => {
    const over = pen.over.value;
    const resizing = pen.tool.value === "resize";
    const grabs = resizing || (over && markerAt(editor.puzzle.value, over));
    canvas.style.cursor = playing.value ? "pointer" : grabs ? "grab" : "";
    camera.padding.value = resizing ? HANDLE_ROOM : 0;
  });
}
