/** @import { Instrument } from "../ui/board/pointer.js" */
/** @import { App } from "./app.js" */
import { effect } from "@preact/signals";
import { ARROWS } from "../draw/cursor.js";
import { markerAt } from "../model/edits.js";
import { Steering } from "../play/steering.js";
import { squareSentence } from "../rules/sentences.js";
import { followPointers } from "../ui/board/pointer.js";
import { RULER_ROOM } from "../ui/board/Rulers.jsx";
import { followWheel } from "../ui/board/wheel.js";
import { commitField } from "../ui/controls/Field.jsx";
import { say } from "../words/say.js";

const PAN_PIXELS = 96;
const HANDLE_ROOM = 48;

/** Leaves a drag to move the view, once that is zoomed. @param {App["stage"]["camera"]} camera @returns {Instrument} */
const onlooker = (camera) => ({
  press: () => camera.isFitted.peek(),
  moveTo() {},
  lift() {},
  cancel() {},
});

/** Sends what happens on the canvas to the pen, the cursor, the game and the camera. @param {App} app */
export function listenToBoard(app) {
  const { stage, pen, cursor, editor, game } = app;
  const { canvas, camera } = stage;
  const { mode } = editor;
  canvas.tabIndex = 0;
  canvas.setAttribute("role", "application");

  // First of all: a finger moves no focus, and a field's change would end the mouse's stroke.
  canvas.addEventListener("pointerdown", () => {
    commitField();
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    app.usesCursor.value = false;
  });
  /** @type {Instrument} */
  const steering = new Steering(game);
  const hand = app.embedded ? onlooker(camera) : pen;
  followPointers(canvas, camera, () => (mode.peek() === "play" ? steering : hand));
  followWheel(canvas, camera, { onlyPinch: app.embedded });
  // Chromium takes a swipe for a fling even where nothing scrolls, and swallows the tap that follows.
  canvas.addEventListener("touchmove", (event) => mode.peek() === "play" && event.preventDefault());
  canvas.addEventListener("pointerleave", () => (pen.over.value = null));

  const drawing = () => mode.peek() === "draw" && !app.embedded;
  const showCursor = () => {
    if (!drawing()) return;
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
    else if (!modified && !event.altKey && drawing() && cursor.keyDown(event)) showCursor();
    else return;
    event.preventDefault();
  });

  // A hint brings the view back to the player, and a win shows the whole route.
  effect(() => {
    const playing = mode.value === "play" && !game.arrived.value;
    camera.follow(playing ? game.whereabouts : null);
  });
  game.remark.subscribe((remark) => remark && camera.follow(game.whereabouts));
  mode.subscribe(() => {
    pen.cancel();
    pen.over.value = null;
    app.usesCursor.value = false;
    if (!drawing()) pen.tool.value = "brush";
  });

  effect(() => {
    const fixed = app.embedded && mode.value !== "play";
    canvas.setAttribute("aria-label", say(fixed ? "embed.board" : `canvas.${mode.value}`));
  });
  effect(() => {
    const over = pen.over.value;
    const resizing = pen.tool.value === "resize";
    const grabs = resizing || (over && markerAt(editor.puzzle.value, over));
    canvas.style.cursor = mode.value === "play" ? "pointer" : grabs ? "grab" : "";
    camera.padding.value = resizing ? HANDLE_ROOM : app.showsRulers.value ? RULER_ROOM : 0;
  });
}
