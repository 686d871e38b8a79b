/** @import { Change } from "./change.js" */
/** @import { Pack } from "./workspace.js" */
import { bytesIn, changeBetween, changed } from "./change.js";

/** @typedef {{ back: Change, forth: Change, bytes: number }} Entry */

/** The steps that can be undone, and after the first `done` of them those that can be redone. @typedef {{ entries: Entry[], done: number }} History */

/** Past either bound the oldest steps are forgotten, but never the last. */
const HISTORY_BOUNDS = { steps: 1000, bytes: 16 * 2 ** 20 };

/** @type {History} */
export const NO_HISTORY = { entries: [], done: 0 };

/** @param {History} history */
export const bytesOfHistory = ({ entries }) => entries.reduce((sum, { bytes }) => sum + bytes, 0);

/** @param {History} history @param {Pack} before @param {Pack} after @returns {History} */
export function recorded(history, before, after, bounds = HISTORY_BOUNDS) {
  const back = changeBetween(after, before);
  const forth = changeBetween(before, after);
  const entry = { back, forth, bytes: bytesIn(back) + bytesIn(forth) };
  const entries = [...history.entries.slice(0, history.done), entry];

  let bytes = bytesOfHistory({ entries, done: 0 });
  const tooMuch = () => entries.length > bounds.steps || bytes > bounds.bytes;
  while (entries.length > 1 && tooMuch()) bytes -= entries.shift()?.bytes ?? 0;
  return { entries, done: entries.length };
}

/**
 * One step back or forth. Nothing if the history ends there.
 * @param {History} history
 * @param {Pack} pack
 * @param {-1 | 1} way
 */
export function travelled({ entries, done }, pack, way) {
  const change = way < 0 ? entries[done - 1]?.back : entries[done]?.forth;
  return change && { pack: changed(pack, change), history: { entries, done: done + way } };
}
