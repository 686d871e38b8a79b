// The part of a link after the `#`, which holds the boards.

/** @import { Engine } from "../engine/engine.js" */
/** @import { Puzzle } from "../model/types.js" */
/** @import { Workspace } from "../model/workspace.js" */
import { isQuick } from "../engine/engine.js";
import { shownIn } from "../model/workspace.js";

/** A longer link is not kept in the address, and not offered for sharing. */
export const LONGEST_LINK = 30_000;

/** A larger pack is slow to write after every edit, and its link is seldom short enough. */
const MOST_PACK_SQUARES = 512 * 512;

/** @typedef {{ puzzles: Puzzle[], title?: string, play: boolean }} Contents */

/** Empty if it is too long. @param {string} link */
const fragmentIn = (link) => (link.length <= LONGEST_LINK ? link.slice(link.indexOf("#")) : "");

/**
 * Finds the fragment for a workspace: of the whole pack if that fits, or else of the board on show.
 * It answers at once with what it knows, and calls `onFound` when a worker has found more.
 * @param {Engine} engine
 * @param {() => void} onFound
 * @returns {(workspace: Workspace) => { fragment: string, whole: boolean }}
 */
export function fragmentFinder(engine, onFound) {
  const worker = engine.newWorker();
  const [ofPack, ofBoard] = [lastFragment(), lastFragment()];

  /** Keeps its last answer, which is "" if no link will do, and undefined until it is known. */
  function lastFragment() {
    /** @type {Contents & { fragment?: string } | undefined} */
    let last;
    /** @param {Contents} contents */
    return (contents) => {
      if (last && sameContents(last, contents)) return last.fragment;
      const { puzzles, title, play } = contents;
      const options = { play, pack: true, title };
      /** @type {typeof last} */
      const asked = { ...contents, fragment: isQuick(puzzles) ? atOnce(contents) : undefined };
      last = asked;
      if (asked.fragment !== undefined) return asked.fragment;
      worker
        .run((service) => service.write(puzzles, "link", options))
        .then((link) => link && fragmentIn(link))
        .catch(() => "")
        .then((fragment) => {
          if (last !== asked) return;
          // The worker gives nothing if it was taken off the job, which must then be asked again.
          last = fragment === undefined ? undefined : { ...asked, fragment };
          if (last) onFound();
        });
      return undefined;
    };
  }

  /** @param {Contents} contents */
  function atOnce({ puzzles, title, play }) {
    worker.cancel();
    try {
      return fragmentIn(engine.quick.write(puzzles, "link", { play, pack: true, title }));
    } catch {
      return "";
    }
  }

  return (workspace) => {
    const { puzzles, title } = workspace.pack;
    const play = workspace.mode === "play";
    const squares = puzzles.reduce((sum, { walls }) => sum + walls.length, 0);
    const lone = puzzles.length === 1;
    if (lone || (puzzles.length <= engine.limits.packBoards && squares <= MOST_PACK_SQUARES)) {
      // A sealed board must not give its solution away because another is being drawn.
      const fragment = ofPack({ puzzles, title, play: play || workspace.sealed.length > 0 });
      if (fragment !== "" || lone) return { fragment: fragment ?? "", whole: true };
    }
    return { fragment: ofBoard({ puzzles: [shownIn(workspace)], play }) ?? "", whole: false };
  };
}

/** @param {Contents} a @param {Contents} b */
const sameContents = (a, b) =>
  a.title === b.title &&
  a.play === b.play &&
  a.puzzles.length === b.puzzles.length &&
  a.puzzles.every((puzzle, at) => puzzle === b.puzzles[at]);
