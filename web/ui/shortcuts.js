/** @import { ToolName } from "../tools/gestures.js" */
/** @import { App } from "./app.js" */
import { saveToFile } from "./fileActions.js";
import { openFile } from "./imports.jsx";

/**
 * `keys` are as the help sheet shows them. One with no `run` is handled where it applies.
 * @typedef {{ keys: string[], does: string, run?: (app: App) => void }} Shortcut
 */

export const ZOOM_STEP = 1.5;

/** @type {{ tool: ToolName, key: string, title: string }[]} */
export const TOOL_KEYS = [
  { tool: "brush", key: "B", title: "Brush" },
  { tool: "line", key: "L", title: "Line" },
  { tool: "rectangle", key: "R", title: "Rectangle" },
  { tool: "fill", key: "F", title: "Fill" },
  { tool: "resize", key: "C", title: "Resize" },
];

/** @param {string} letter @param {string} does @param {string[]} keys @returns {Shortcut} */
const move = (letter, does, ...keys) => ({ keys, does, run: (app) => app.game.move(letter) });

/** @type {Record<string, Shortcut[]>} */
const SHORTCUTS = {
  "On the board": [
    { keys: ["Arrows"], does: "Move the cursor" },
    { keys: ["Home", "End", "PgUp", "PgDn"], does: "Move it by 10" },
    { keys: ["Space"], does: "Draw; begin or end a shape" },
    { keys: ["Shift+Arrows"], does: "Drag" },
    { keys: ["S", "E"], does: "Put the start or goal here" },
    { keys: ["Ctrl+Arrows"], does: "Pan" },
    { keys: ["Escape"], does: "Cancel the stroke", run: (app) => app.pen.cancel() },
  ],
  Editing: [
    ...TOOL_KEYS.map(({ tool, key, title }) => ({
      keys: [key],
      does: title,
      run: (/** @type {App} */ app) => (app.pen.tool.value = tool),
    })),
    { keys: ["Ctrl+Z"], does: "Undo", run: (app) => app.editor.undo() },
    { keys: ["Ctrl+Shift+Z", "Ctrl+Y"], does: "Redo", run: (app) => app.editor.redo() },
  ],
  Playing: [
    move("W", "Left", "ArrowLeft", "A"),
    move("N", "Up", "ArrowUp", "W"),
    move("E", "Right", "ArrowRight", "D"),
    move("S", "Down", "ArrowDown", "S"),
    { keys: ["U", "Ctrl+Z"], does: "Undo", run: (app) => app.game.undo() },
    { keys: ["R"], does: "Restart", run: (app) => app.game.restart() },
    { keys: ["H"], does: "Hint", run: (app) => app.game.askHint() },
  ],
  Files: [
    { keys: ["Ctrl+O"], does: "Open a file", run: openFile },
    { keys: ["Ctrl+S"], does: "Save to a file", run: saveToFile },
  ],
  Timeline: [
    { keys: ["P"], does: "Play or pause", run: (app) => app.playback.toggle() },
    { keys: [","], does: "Step back", run: (app) => app.playback.stepBy(-1) },
    { keys: ["."], does: "Step on", run: (app) => app.playback.stepBy(1) },
    { keys: ["["], does: "Slower", run: (app) => app.playback.shiftSpeed(-1) },
    { keys: ["]"], does: "Faster", run: (app) => app.playback.shiftSpeed(1) },
    { keys: ["V"], does: "Next view", run: (app) => app.playback.showNext() },
  ],
  View: [
    { keys: ["+", "="], does: "Zoom in", run: (app) => app.stage.camera.zoomBy(ZOOM_STEP) },
    { keys: ["-"], does: "Zoom out", run: (app) => app.stage.camera.zoomBy(1 / ZOOM_STEP) },
    { keys: ["0"], does: "Fit", run: (app) => app.stage.camera.fit() },
    { keys: ["?"], does: "This sheet" },
  ],
};

/** The groups of shortcuts that work in Play, or in Edit. @param {boolean} playing */
export function shortcutsFor(playing) {
  const others = playing ? ["On the board", "Editing", "Timeline"] : ["Playing"];
  return Object.entries(SHORTCUTS).filter(([title]) => !others.includes(title));
}

/**
 * The key as `SHORTCUTS` spells it, with Cmd as Ctrl. Nothing if it is meant for a field or a dialog.
 * @param {KeyboardEvent} event
 */
export function chordOf({ key, ctrlKey, metaKey, shiftKey, altKey, target }) {
  const element = /** @type {Element} */ (target);
  const command = ctrlKey || metaKey;
  if (altKey || element.closest('dialog, textarea, select, [type="text"]:read-write'))
    return undefined;
  if (!command && element.matches('[type="number"]')) return undefined;
  const name = key.length === 1 ? key.toUpperCase() : key;
  return command ? `Ctrl+${shiftKey ? "Shift+" : ""}${name}` : name;
}
