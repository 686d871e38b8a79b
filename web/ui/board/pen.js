/** @import { Editor } from "../../model/editor.js" */
/** @import { Square } from "../../model/types.js" */
/** @import { Gesture, Ink, ToolName } from "./gestures.js" */

import { signal } from "@preact/signals";
import { markerAt, WALL } from "../../model/edits.js";
import { contains, sameSquare } from "../../model/squares.js";
import { beginGesture } from "./gestures.js";

/** The tool in hand and the gesture under way. The pointer and the keyboard both drive it. */
export class Pen {
  tool = signal(/** @type {ToolName} */ ("brush"));
  /** The square under the pointer, or under the keyboard's cursor. */
  over = signal(/** @type {Square | null} */ (null));
  #editor;
  #ink;
  /** @type {Gesture | undefined} */
  #gesture;

  /** @param {Editor} editor @param {() => Ink} [ink] */
  constructor(editor, ink = () => WALL) {
    this.#ink = ink;
    this.#editor = editor;
    // A gesture belongs to the board that it began on.
    editor.pack.subscribe(() => {
      this.#gesture = undefined;
    });
  }

  get isDown() {
    return this.#gesture !== undefined;
  }

  get cursor() {
    const over = this.over.value;
    const overMarker = over && markerAt(this.#editor.puzzle.value, over);
    return overMarker || this.tool.value === "resize" ? "grab" : "";
  }

  /** Tells whether a gesture began. @param {Square} square */
  press(square) {
    this.cancel();
    const puzzle = this.#editor.settled.peek();
    if (!contains(puzzle, square)) return false;
    this.#gesture = beginGesture(this.tool.peek(), this.#ink(), puzzle, square);
    this.over.value = null;
    this.moveTo(square);
    return this.isDown;
  }

  /** @param {Square} square May be off the board. */
  moveTo(square) {
    const last = this.over.peek();
    if (last && sameSquare(last, square)) return;
    this.over.value = square;
    if (this.#gesture) this.#editor.preview(this.#gesture(square));
  }

  lift() {
    if (this.#gesture) this.#editor.commit();
    this.#gesture = undefined;
  }

  cancel() {
    this.#gesture = undefined;
    this.#editor.cancel();
  }

  leave() {
    this.over.value = null;
  }
}
