/** @import { Mode } from "../model/workspace.js" */
/** @import { App } from "./app.js" */
import { inMode, isSealed } from "../model/workspace.js";
import { RevealDialog } from "../play/RevealDialog.jsx";

/** Tells whether it did: a challenge asks first. @param {App} app @param {Mode} mode */
export function enterMode({ editor, dialog }, mode) {
  const asks = isSealed(editor.workspace.peek());
  if (asks) dialog.value = <RevealDialog mode={mode} />;
  else editor.update((workspace) => inMode(workspace, mode));
  return !asks;
}
