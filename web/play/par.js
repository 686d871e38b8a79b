/** @import { Solved } from "../engine/solving.js" */
import { figure, say } from "../words/say.js";

/** What is known of par. It is proved when the two are equal. @typedef {{ atLeast: number, atMost?: number }} Par */

/**
 * Nothing before the search's first report, and null for a board that cannot be won.
 * @param {Solved} solved
 * @param {number} [score] A win's, which par cannot exceed.
 * @returns {Par | null | undefined}
 */
export function parOf({ answer, progress }, score) {
  if (answer) {
    const { count } = answer.routes.shortest;
    return count ? { atLeast: count, atMost: count } : null;
  }
  if (!progress) return undefined;
  const best = Math.min(progress.best ?? Infinity, score ?? Infinity);
  return { atLeast: Math.max(progress.atLeast, 1), atMost: best < Infinity ? best : undefined };
}

/** "4", "12–15" or "12+". @param {Par | null | undefined} par */
export function parText(par) {
  if (!par) return par === null ? "–" : "…";
  const { atLeast, atMost } = par;
  if (atLeast === atMost) return figure(atLeast);
  return atMost ? say("play.between", { atLeast, atMost }) : say("play.atLeast", { atLeast });
}
