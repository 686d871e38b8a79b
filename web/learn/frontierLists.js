/** @import { Moment, Replay } from "./replay.js" */

/** What a laptop shows without scrolling: of one list, and of each of two. */
const MOST_ALONE = 20;
const MOST_IN_A_PAIR = 7;

/**
 * What the list beside the board shows: one frontier, or a bidirectional search's two. Each has its
 * first entries, the count of the `others`, and the `newest` entry if that is not among the first.
 * @param {Replay} replay
 * @param {Moment} moment
 * @param {boolean} [paired] Another search's list shares the room.
 */
export function frontierLists(replay, moment, paired = false) {
  const sides = replay.search === "bidirectional" ? [false, true] : [false];
  const most = paired || sides.length > 1 ? MOST_IN_A_PAIR : MOST_ALONE;
  /** @param {number} at */
  const listed = (at) => ({ ...replay.entry(at), outdated: replay.isOutdated(at, moment) });
  return sides.map((backward) => {
    const waiting = replay.waiting(moment, backward);
    const first = replay.frontier(moment, most, backward);
    const last = moment.made - 1;
    const left =
      Boolean(moment.joined) && replay.entry(last).backward === backward && !first.includes(last);
    const newest = left ? listed(last) : undefined;
    const others = waiting - first.length - Number(left);
    return { backward, waiting, first: first.map(listed), others, newest };
  });
}
