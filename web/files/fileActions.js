/** @import { Puzzle } from "../model/types.js" */
/** @import { Pack } from "../model/workspace.js" */
/** @import { App } from "../page/app.js" */

import { blankBoard } from "../model/examples.js";
import { appended } from "../model/packs.js";
import { inMode, isSealed } from "../model/workspace.js";
import { mayBlockDownloads, saveFile } from "../storage/files.js";
import { shownName } from "../words/names.js";
import { errorText, say } from "../words/say.js";

/** An empty board under the present rules. @param {App} app */
function blankFor({ editor, engine }) {
  const { rules } = editor.settled.peek();
  return blankBoard(rules, engine.rules[rules].defaultLimit);
}

/** @param {App} app */
export const newBoard = (app) => app.open([blankFor(app)], { challenge: false, mode: "draw" });

/** @param {App} app */
export const addBoard = (app) => addToPack(app, [blankFor(app)]);

/** Where `app.open` would replace the boards, this keeps them. @param {App} app @param {Puzzle[]} puzzles @param {string} [title] */
export function addToPack(app, puzzles, title) {
  app.dialog.value = null;
  app.editor.update((workspace) => appended(workspace, puzzles, title));
}

/**
 * Every board of the pack, in the `text` format.
 * @param {App} app
 * @param {Pack} [pack]
 * @param {boolean} [play] The file opens as a challenge, as it does unasked while a solution is secret.
 */
export async function saveToFile(app, pack = app.editor.pack.peek(), play = false) {
  const { title, puzzles, index } = pack;
  const workspace = app.editor.workspace.peek();
  const options = { title, play: play || puzzles.some((puzzle) => isSealed(workspace, puzzle)) };
  try {
    const text = await app.engine.once((service) => service.write(puzzles, "text", options));
    saveFile(text, shownName(title || puzzles[index].name), "txt");
    if (mayBlockDownloads()) app.notices.complain("file", say("files.mayBeBlocked"));
    else app.notices.clear("file");
  } catch (error) {
    app.notices.complain("file", say("files.notSaved", { reason: errorText(error) }));
  }
}

/** For a program that was taken for a board. @param {App} app @param {string | File} source */
export function openInCode({ dialog, editor, mode }, source) {
  dialog.value = null;
  editor.update((workspace) => inMode(workspace, "code"));
  mode.peek().takeSource?.(source);
}
