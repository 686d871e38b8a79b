/** @import { App } from "../page/app.js" */
import { blankBoard } from "../model/examples.js";
import { mayBlockDownloads, saveFile } from "../storage/files.js";
import { say, told } from "../words/say.js";

/** An empty board under the present rules. @param {App} app */
export function newBoard(app) {
  const { rules } = app.editor.settled.peek();
  const board = blankBoard(rules, app.engine.rules[rules].defaultLimit);
  app.open([board], { challenge: false, mode: "draw" });
}

/** Every board of the pack, in the `text` format. @param {App} app */
export async function saveToFile(app, { title, puzzles, index } = app.editor.pack.peek()) {
  try {
    const text = await app.engine.once((service) => service.write(puzzles, "text", { title }));
    saveFile(text, title || puzzles[index].name, "txt");
    if (mayBlockDownloads()) app.notices.complain("file", say("files.mayBeBlocked"));
    else app.notices.clear("file");
  } catch (error) {
    app.notices.complain("file", say("files.notSaved", { reason: told(error) }));
  }
}
