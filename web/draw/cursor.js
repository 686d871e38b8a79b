/** @import { Editor } from "../model/editor.js" */
/** @import { Marker, Square } from "../model/types.js" */
/** @import { Pen } from "../ui/board/pen.js" */
import { computed, signal } from "@preact/signals";
import { markerAt, OPEN, painted, withMarker } from "../model/edits.js";
import { ARROWS, nearestOn } from "../model/squares.js";

/** @type {Record<string, Square>} */
const LEAPS = {
  Home: { x: -10, y: 0 },
  PageUp: { x: 0, y: -10 },
  End: { x: 10, y: 0 },
  PageDown: { x: 0, y: 10 },
};

/** @type {Record<string, Marker>} */
const MARKER_KEYS = { s: "start", e: "goal" };

/** The keyboard's place on the board. It works the pen as a pointer would. */
export class Cursor {
  #wanted = signal(/** @type {Square | null} */ (null));
  #editor;
  #pen;
  #heldByShift = false;

  /** @param {Editor} editor @param {Pen} pen */
  constructor(editor, pen) {
    this.#editor = editor;
    this.#pen = pen;
    this.square = computed(() => {
      const puzzle = editor.settled.value;
      return nearestOn(puzzle, this.#wanted.value ?? puzzle.start);
    });
  }

  /** Tells whether the key meant anything. @param {KeyboardEvent} event */
  keyDown({ key, shiftKey, repeat }) {
    const offset = ARROWS[key] ?? LEAPS[key];
    const marker = MARKER_KEYS[key.toLowerCase()];
    const presses = key === " " || key === "Enter";
    if (offset) this.#move(offset, shiftKey);
    else if (marker) this.#place(marker);
    else if (presses && !repeat) this.#press();
    return Boolean(offset || marker || presses);
  }

  /** @param {KeyboardEvent} event */
  keyUp({ key }) {
    if (key === "Shift" && this.#heldByShift) this.leave();
  }

  leave() {
    this.#heldByShift = false;
    this.#pen.lift();
  }

  /** @param {Square} offset @param {boolean} dragging */
  #move(offset, dragging) {
    const from = this.square.peek();
    if (dragging && !this.#pen.isDown) this.#heldByShift = this.#pen.press(from);
    const to = { x: from.x + offset.x, y: from.y + offset.y };
    this.#wanted.value = nearestOn(this.#editor.settled.peek(), to);
    this.#pen.moveTo(this.square.peek());
  }

  /** A brush or a fill acts at once. A shape, or a marker to carry, waits for a second press. */
  #press() {
    if (this.#pen.isDown) return this.leave();
    const square = this.square.peek();
    const carries = markerAt(this.#editor.settled.peek(), square);
    this.#pen.press(square);
    if (!carries && ["brush", "fill"].includes(this.#pen.tool.peek())) this.#pen.lift();
  }

  /** @param {Marker} marker */
  #place(marker) {
    const square = this.square.peek();
    this.#editor.edit((puzzle) => withMarker(painted(puzzle, [square], OPEN), marker, square));
  }
}
