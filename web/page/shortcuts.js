/** @import { ShortcutGroup } from "../ui/mode.js" */
/** @import { App } from "./app.js" */

import { saveToFile } from "../files/fileActions.js";
import { openFile } from "../files/imports.jsx";
import { ZOOM_STEP } from "../ui/board/BoardView.jsx";
import { isComposing, isField } from "../ui/typing.js";
import { say } from "../words/say.js";

/** With these a field does nothing of its own. */
const CHORDS_IN_FIELDS = ["Ctrl+S", "Ctrl+O", "Ctrl+Enter", "Ctrl+Shift+Enter"];

/** @param {App} app @returns {ShortcutGroup[]} */
export function shortcutsFor(app) {
  const mode = app.mode.value;
  const { camera } = app.stage;
  const open = { keys: ["Ctrl+O"], does: say("files.open"), run: () => openFile(app) };
  const save = { keys: ["Ctrl+S"], does: say("files.save"), run: () => saveToFile(app) };
  return [
    ...mode.shortcuts(),
    { title: say("files.title"), shortcuts: mode.isGame ? [save] : [open, save] },
    {
      title: say("view.title"),
      shortcuts: [
        { keys: ["+", "="], does: say("view.zoomIn"), run: () => camera.zoomBy(ZOOM_STEP) },
        { keys: ["-"], does: say("view.zoomOut"), run: () => camera.zoomBy(1 / ZOOM_STEP) },
        { keys: ["0"], does: say("view.fit"), run: () => camera.fit() },
        { keys: ["Ctrl+Arrows"], does: say("view.pan") },
        { keys: ["?"], does: say("keys.title") },
      ],
    },
  ];
}

/**
 * The key as a `Shortcut` spells it, with Cmd as Ctrl. Nothing if it is meant for a field, a dialog
 * or an input method.
 * @param {KeyboardEvent} event
 */
export function chordOf(event) {
  const { key, ctrlKey, metaKey, shiftKey, altKey, target } = event;
  const element = /** @type {Element} */ (target);
  if (!key || altKey || isComposing(event) || element.closest("dialog")) return undefined;
  const name = key.length === 1 ? key.toUpperCase() : key;
  const chord = ctrlKey || metaKey ? `Ctrl+${shiftKey ? "Shift+" : ""}${name}` : name;
  return isField(event) && !CHORDS_IN_FIELDS.includes(chord) ? undefined : chord;
}
