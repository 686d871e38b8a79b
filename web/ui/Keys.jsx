import { useEffect } from "preact/hooks";
import { useApp } from "./app.js";
import { ShortcutsDialog } from "./dialogs/ShortcutsDialog.jsx";
import { chordOf, shortcutsFor } from "./shortcuts.js";

/** Runs the shortcuts that work anywhere on the page. */
export function Keys() {
  const app = useApp();
  useEffect(() => {
    /** @param {KeyboardEvent} event */
    function onKey(event) {
      const chord = chordOf(event);
      if (!chord || event.defaultPrevented || app.dialog.peek()) return;
      const shortcuts = shortcutsFor(app.playing.peek()).flatMap(([, group]) => group);
      const run = shortcuts.find(({ keys, run }) => run && keys.includes(chord))?.run;
      if (chord === "?") app.dialog.value = <ShortcutsDialog />;
      else if (run) run(app);
      else return;
      event.preventDefault();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [app]);
  return null;
}
