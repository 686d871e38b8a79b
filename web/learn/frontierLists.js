/** @import { Moment, Replay } from "./replay.js" */

/** For one list, and for each of two: what a laptop shows without scrolling. */
const MOST_LISTED = [20, 7];

/**
 * What the list beside the board shows: one frontier, or a bidirectional search's two. Each has its
 * first entries, the count of the `others`, and the `newest` entry if that is not among the first.
 * @param {Replay} replay
 * @param {Moment} moment
 */
export function frontierLists(replay, moment) {
  const sides = replay.search === "bidirectional" ? [false, true] : [false];
  const joined = ["begins", "adds", "improves"].includes(moment.act ?? "");
  /** @param {number} at */
  const listed = (at) => ({ ...replay.entry(at), outdated: replay.isOutdated(at, moment) });
  return sides.map((backward) => {
    const waiting = replay.waiting(moment, backward);
    const first = replay.frontier(moment, MOST_LISTED[sides.length - 1], backward);
    const last = moment.made - 1;
    const left = joined && replay.entry(last).backward === backward && !first.includes(last);
    const newest = left ? listed(last) : undefined;
    const others = waiting - first.length - Number(left);
    return { backward, waiting, first: first.map(listed), others, newest };
  });
}
