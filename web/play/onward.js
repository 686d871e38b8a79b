// Moving between levels and packs.

import { turnedTo } from "../model/workspace.js";
import { dateNamedIn } from "../words/names.js";
import { dailyPuzzle, today } from "./daily.js";
import { placeInGallery } from "./gallery.js";
/** @import { Pack } from "../model/workspace.js" */
/** @import { App } from "../page/app.js" */
import { scoresOf } from "./scores.js";

/** @param {App} app @param {number} index */
export function turnTo({ editor, dialog }, index) {
  dialog.value = null;
  editor.update((workspace) => turnedTo(workspace, index));
}

/** One that was begun goes on where it was. @param {App} app @param {Pick<Pack, "title" | "puzzles">} pack */
export const playPack = (app, { title, puzzles }, index = Math.max(firstUnwon(app, puzzles), 0)) =>
  app.open(puzzles, { title, index, challenge: true });

/** -1 if all are won. @param {App} app @param {Pack["puzzles"]} puzzles */
export const firstUnwon = (app, puzzles) =>
  puzzles.findIndex((puzzle) => !scoresOf(app).starsOf(puzzle));

/** Whether another day's puzzle is on show, while today's has not been won. @param {App} app */
export function dailyIsWaiting(app) {
  const date = dateNamedIn(app.editor.settled.value.name);
  return Boolean(date) && date !== today() && !app.embedded && !scoresOf(app).wonToday;
}

/**
 * What goes to the next level, or from the last to one that was skipped. A lone puzzle from the
 * gallery leads into its pack, and an old daily to today's. Nothing if there is no more to play.
 * @param {App} app
 */
export function wayOn(app) {
  const open = app.editor.pack.value;
  const lone = open.puzzles.length === 1 && !app.embedded;
  if (lone && dailyIsWaiting(app)) {
    return async () => app.open([await dailyPuzzle(app.engine, today())], { challenge: true });
  }
  const pack = (lone && placeInGallery(app.engine, open.puzzles[0])) || open;
  const { puzzles, index } = pack;
  const next = index + 1 < puzzles.length ? index + 1 : firstUnwon(app, puzzles);
  if (next < 0 || next === index) return undefined;
  return async () => {
    if (pack !== open) await playPack(app, pack, next);
    if (app.editor.pack.peek().puzzles.length === puzzles.length) turnTo(app, next);
  };
}
