/** @import { App } from "./app.js" */
import { commitField } from "../ui/controls/Field.jsx";
import { ShortcutsDialog } from "./ShortcutsDialog.jsx";
import { chordOf, shortcutsFor } from "./shortcuts.js";

/** An embed has no files, and no room for the list of keys. */
const NOT_IN_EMBEDS = ["Ctrl+O", "Ctrl+S", "?"];

/** Runs the shortcuts that work anywhere on the page. @param {App} app */
export function listenForShortcuts(app) {
  addEventListener("keydown", (event) => {
    const chord = chordOf(event);
    if (!chord || event.defaultPrevented || app.dialog.peek()) return;
    if (app.embedded && NOT_IN_EMBEDS.includes(chord)) return;
    const shortcuts = shortcutsFor(app).flatMap((group) => group.shortcuts);
    const found = shortcuts.find(({ keys, run }) => run && keys.includes(chord));
    const run = (event.shiftKey && found?.withShift) || found?.run;
    if (!run && chord !== "?") return;
    event.preventDefault();
    commitField();
    if (run) run();
    else app.dialog.value = <ShortcutsDialog />;
  });
}
