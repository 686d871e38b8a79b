import { say } from "../words/say.js";

/** @type {{ src: string, integrity: string }} */
// @ts-expect-error: scripts/editor.js defines it.
const SCRIPT = EDITOR;

/** The script beside the page, with CodeMirror and its parsers. @returns {Promise<typeof import("../editor/editor.js")>} */
export async function loadEditor() {
  const scope = /** @type {any} */ (globalThis);
  if (!scope.corniceEditor) {
    await new Promise((onload, reject) => {
      const onerror = () => reject(new Error(say("watch.noEditor")));
      const script = Object.assign(document.createElement("script"), SCRIPT, { onload, onerror });
      document.head.append(script);
    });
  }
  return scope.corniceEditor;
}
