/** @import { ReadonlySignal } from "@preact/signals" */
/** @import { App } from "../page/app.js" */
import { computed, signal } from "@preact/signals";
import { useContext } from "preact/hooks";
import { sceneOf } from "../rules/index.js";
import { squareSentence } from "../rules/sentences.js";
import { Pen } from "../ui/board/pen.js";
import { ControllerContext } from "../ui/mode.js";
import { Authoring } from "./analysis/authoring.js";
import { Cursor } from "./cursor.js";
import { Inks } from "./inks.js";
import { withOutOfReach } from "./outOfReach.js";

/** Draw's controller: the pen, the keyboard's cursor and the author's tools. */
export class Draw {
  usesCursor = signal(false);
  /** For a screen reader. */
  announcement = signal("");
  #app;

  /** @param {App} app @param {ReadonlySignal<boolean>} active */
  constructor(app, active) {
    this.#app = app;
    this.inks = new Inks(app.editor);
    this.pen = new Pen(app.editor, () => this.inks.ink);
    this.cursor = new Cursor(app.editor, this.pen);
    this.authoring = new Authoring(app, active);
    this.answer = computed(() => this.authoring.stepper.stop.value?.answer ?? app.answer.value);
  }

  /** The square under the keyboard's cursor, or else under the pointer. */
  get pointed() {
    return this.usesCursor.value ? this.cursor.square.value : this.pen.over.value;
  }

  scene() {
    const { puzzle, shownRoutes } = this.#app;
    const solved = sceneOf(puzzle.value, this.answer.value, shownRoutes.value);
    return this.authoring.marked(withOutOfReach(this.#app, solved));
  }

  /** Lets the keyboard draw. @param {AbortSignal} leaving */
  listenToKeys(leaving) {
    const { canvas } = this.#app.stage;
    const until = { signal: leaving };
    const hideCursor = () => (this.usesCursor.value = false);
    const onFocus = () => canvas.matches(":focus-visible") && this.#showCursor();
    const onBlur = () => {
      hideCursor();
      this.cursor.leave();
    };
    /** @param {KeyboardEvent} event */
    const onKeyDown = (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey || !this.cursor.keyDown(event)) return;
      event.preventDefault();
      this.#showCursor();
    };
    canvas.addEventListener("focus", onFocus, until);
    canvas.addEventListener("blur", onBlur, until);
    canvas.addEventListener("keydown", onKeyDown, until);
    canvas.addEventListener("keyup", (event) => this.cursor.keyUp(event), until);
    canvas.addEventListener("pointerdown", hideCursor, until);
    leaving.addEventListener("abort", hideCursor);
  }

  #showCursor() {
    const square = this.cursor.square.peek();
    this.usesCursor.value = true;
    this.#app.stage.camera.reveal(square);
    this.announcement.value = squareSentence(this.#app.editor.puzzle.peek(), square);
  }
}

export const useDraw = () => /** @type {Draw} */ (useContext(ControllerContext));
