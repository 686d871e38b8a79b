// What the modes in which the board can be edited have in common.

/** @import { App } from "../../page/app.js" */
/** @import { Shortcut } from "../mode.js" */
/** @import { Pen } from "./pen.js" */
/** @import { PointerTool } from "./pointer.js" */
import { say } from "../../words/say.js";

/** An embed's board cannot be edited: a drag moves the view, once that is zoomed. @param {App} app @param {Pen} pen @returns {PointerTool} */
export function editingPointer({ embedded, stage }, pen) {
  if (!embedded) return pen;
  return { press: () => stage.camera.isFitted.peek(), moveTo() {}, lift() {}, cancel() {} };
}

/** @param {App} app @returns {Shortcut[]} */
export const undoShortcuts = ({ session }) => [
  { keys: ["Ctrl+Z"], does: say("page.undo"), run: () => session.step(-1) },
  { keys: ["Ctrl+Shift+Z", "Ctrl+Y"], does: say("page.redo"), run: () => session.step(1) },
];
