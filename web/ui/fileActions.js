/** @import { App } from "./app.js" */

import { messageOf } from "../model/words.js";
import { saveFile } from "../storage/files.js";

/** An empty board under the present rules. @param {App} app */
export function newBoard(app) {
  const { editor, engine } = app;
  const { rules } = editor.settled.peek();
  const [width, height] = [15, 11];
  app.open([
    {
      rules,
      width,
      height,
      walls: new Uint8Array(width * height),
      start: { x: 0, y: 5 },
      goal: { x: width - 1, y: 5 },
      maxThrows: engine.rules[rules].defaultLimit,
      name: "",
    },
  ]);
}

/** Every board of the sheet, in the `text` format. @param {App} app */
export async function saveToFile(app) {
  const { puzzles, index } = app.editor.sheet.peek();
  try {
    const text = await app.engine.once((service) => service.write(puzzles, "text"));
    saveFile(text, puzzles[index].name, "txt");
  } catch (error) {
    app.complain(`The file was not saved: ${messageOf(error)}.`);
  }
}
