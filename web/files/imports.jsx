/** @import { App } from "../page/app.js" */

import { chooseFile } from "../storage/files.js";
import { isField } from "../ui/typing.js";
import { ImportDialog } from "./ImportDialog.jsx";

/** The key makes a new dialog of one that is open already. @param {App} app @param {string | File} source */
function preview(app, source) {
  app.dialog.value = <ImportDialog key={{}} first={source} />;
}

/** @param {App} app */
export async function openFile(app) {
  const file = await chooseFile();
  if (file) preview(app, file);
}

/** Whatever is pasted or dropped on the page is imported, unless it is meant for a field, a dialog or a game. @param {App} app */
export function listenForImports(app) {
  /** @param {Event} event @param {DataTransfer | null} data */
  function receive(event, data) {
    if (event.defaultPrevented) return;
    // A dropped file would otherwise take the page's place.
    if (app.mode.peek().isGame && !app.dialog.peek()) return event.preventDefault();
    // A spreadsheet offers a picture of its cells beside their text; a file manager, a file's name.
    const text = data?.getData("text/plain") ?? "";
    const source = /[\t\n]/.test(text.trim()) ? text : (data?.files[0] ?? text);
    if (!source || (isField(event) && typeof source === "string")) return;
    event.preventDefault();
    const dialog = app.dialog.peek();
    const busy = dialog && /** @type {{ type?: unknown }} */ (dialog).type !== ImportDialog;
    if (!busy) preview(app, source);
  }
  addEventListener("paste", (event) => receive(event, event.clipboardData));
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
  addEventListener("dragover", (event) => event.preventDefault());
}
