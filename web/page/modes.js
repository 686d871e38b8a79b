/** @import { Mode as ModeName } from "../model/workspace.js" */
/** @import { Mode, ModeBuilder } from "../ui/mode.js" */
/** @import { App } from "./app.js" */

import { computed, signal } from "@preact/signals";
import { code } from "../code/mode.jsx";
import { draw } from "../draw/mode.jsx";
import { learn } from "../learn/mode.jsx";
import { play } from "../play/mode.jsx";

/** @type {Record<ModeName, ModeBuilder>} */
export const MODES = { draw, learn, play, code };

/** The mode that the workspace names. Each is built when it is first entered. @param {App} app */
export function followMode(app) {
  const wanted = app.editor.mode;
  /** @type {Partial<Record<ModeName, Mode>>} */
  const built = {};
  /** @param {ModeName} name */
  function modeNamed(name) {
    const active = computed(() => wanted.value === name);
    built[name] ??= MODES[name](app, active);
    return built[name];
  }

  const shown = signal(modeNamed(wanted.peek()));
  let stay = new AbortController();
  wanted.subscribe((name) => {
    stay.abort();
    shown.peek().pointer.cancel();
    shown.peek().pointer.leave?.();
    stay = new AbortController();
    shown.value = modeNamed(name);
    shown.peek().onEnter?.(stay.signal);
  });
  return shown;
}
