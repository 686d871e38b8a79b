// What Share hands over for each choice.

/** @import { Mode, Workspace } from "../model/workspace.js" */
import { isSealed } from "../model/workspace.js";
import { queryOf } from "../storage/query.js";

/** @typedef {Exclude<Mode, "code">} SharedMode */

/**
 * @typedef {object} Wish
 * @property {boolean} whole The pack, and not only the board on show.
 * @property {SharedMode} mode What the reader gets: the answers, the timeline or the game.
 * @property {boolean} embeds
 */

/** @param {Workspace} workspace @param {boolean} whole */
function packToShare({ pack }, whole) {
  const { puzzles, index } = pack;
  return whole || puzzles.length === 1 ? pack : { title: "", puzzles: [puzzles[index]], index: 0 };
}

/** @param {Workspace} workspace @param {boolean} whole */
export const holdsSecret = (workspace, whole) =>
  packToShare(workspace, whole).puzzles.some((puzzle) => isSealed(workspace, puzzle));

/** A sealed board goes out only to be played, whatever is wished. @param {Workspace} workspace @param {Wish} wish */
export function offerOf(workspace, { whole, mode: wished, embeds }) {
  const mode = holdsSecret(workspace, whole) ? "play" : wished;
  const pack = packToShare(workspace, whole);
  // A player starts at the first level, wherever the sender has got to.
  const shown = mode === "play" ? {} : queryOf({ ...workspace, pack, mode });
  return { pack, mode, query: { ...(embeds && { embed: "1" }), ...shown } };
}

/** The embed needs only scripts. The rest lets its link open the full page in a tab. */
const SANDBOX = "allow-scripts allow-popups allow-popups-to-escape-sandbox";

/** @param {string} link @param {string} title */
export function snippetOf(link, title) {
  const attributes = {
    src: link,
    title,
    width: "520",
    height: "440",
    sandbox: SANDBOX,
    allow: "clipboard-write",
    loading: "lazy",
  };
  const frame = document.createElement("iframe");
  for (const [name, value] of Object.entries(attributes)) frame.setAttribute(name, value);
  frame.style.cssText = "max-width: 100%; border: 0";
  return frame.outerHTML;
}
