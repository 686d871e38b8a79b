// What Share hands over for each choice.

/** @import { Mode, Workspace } from "../model/workspace.js" */
import { isSealed } from "../model/workspace.js";
import { queryOf } from "../storage/query.js";

/**
 * @typedef {object} Wish
 * @property {boolean} whole The pack, and not only the board on show.
 * @property {Mode} mode What the reader gets: the answers, the timeline or the game.
 * @property {boolean} embeds
 */

/** @param {Workspace} workspace @param {boolean} whole */
export function packToShare({ pack }, whole) {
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

/** Pixels. A timeline and a game have more controls under the board. @type {Record<Mode, number>} */
const HEIGHTS = { draw: 400, learn: 520, play: 480 };

/** The embed needs only scripts. The rest lets its link open the full page in a tab. */
const SANDBOX = "allow-scripts allow-popups allow-popups-to-escape-sandbox";

/** @param {string} link @param {string} title @param {Mode} mode */
export function snippetOf(link, title, mode) {
  const attributes = {
    src: link,
    title,
    width: "560",
    height: String(HEIGHTS[mode]),
    sandbox: SANDBOX,
    allow: "clipboard-write",
    loading: "lazy",
  };
  const frame = document.createElement("iframe");
  for (const [name, value] of Object.entries(attributes)) frame.setAttribute(name, value);
  frame.style.cssText = "max-width: 100%; border: 0";
  return frame.outerHTML;
}
