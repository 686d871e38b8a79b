// Changes to the list of boards. Each gives a new workspace, and is one step of its history.

/** @import { Puzzle } from "./types.js" */
/** @import { Workspace } from "./workspace.js" */
import { clamp } from "./squares.js";
import { shownIn, withPack } from "./workspace.js";

/** Adds boards at the end, and shows the first of them. A pack without a title takes theirs. @param {Workspace} workspace @param {Puzzle[]} added */
export function appended(workspace, added, title = "") {
  const { pack } = workspace;
  const puzzles = pack.puzzles.concat(added);
  return withPack(workspace, { title: pack.title || title, puzzles, index: pack.puzzles.length });
}

/** A copy of the board on show comes after it, and is shown. @param {Workspace} workspace */
export function duplicated(workspace) {
  const { pack } = workspace;
  const index = pack.index + 1;
  const puzzles = pack.puzzles.toSpliced(index, 0, { ...shownIn(workspace) });
  return withPack(workspace, { ...pack, puzzles, index });
}

/** Deletes the board on show, unless it is the only one. @param {Workspace} workspace */
export function deleted(workspace) {
  const { pack } = workspace;
  if (pack.puzzles.length === 1) return workspace;
  const puzzles = pack.puzzles.toSpliced(pack.index, 1);
  const index = Math.min(pack.index, puzzles.length - 1);
  return withPack(workspace, { ...pack, puzzles, index });
}

/** The board that has moved is then on show. @param {Workspace} workspace @param {number} from @param {number} to */
export function moved(workspace, from, to) {
  const { pack } = workspace;
  const index = clamp(to, 0, pack.puzzles.length - 1);
  if (index === from) return workspace;
  const puzzles = pack.puzzles.toSpliced(from, 1).toSpliced(index, 0, pack.puzzles[from]);
  return withPack(workspace, { ...pack, puzzles, index });
}

/** Moves the board on show. @param {Workspace} workspace @param {number} places */
export function movedBy(workspace, places) {
  const { index } = workspace.pack;
  return moved(workspace, index, index + places);
}

/** @param {Workspace} workspace @param {string} title */
export const retitled = (workspace, title) =>
  title === workspace.pack.title ? workspace : withPack(workspace, { ...workspace.pack, title });
