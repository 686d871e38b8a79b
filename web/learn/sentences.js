/** @import { Moment, Replay } from "./replay.js" */
import { compass } from "../rules/views/compass.js";
import { figure, say } from "../words/say.js";
import { SEARCHES } from "./replay.js";

/** @param {number} number A cost or an estimate. */
export const cost = (number) => (number < Infinity ? figure(number) : "∞");

/** What a search has just done. @param {Replay} replay @param {Moment} moment @param {number | null} [limit] The one that it heeds. */
export function searchSentence(replay, moment, limit) {
  const { puzzle, search, recording } = replay;
  const { act, target, round } = moment;
  if (!act || act === "remains") return say(`search.${search}.idea`);
  if (moment.ended && recording.figures.capped) {
    return say("search.capped", { count: recording.length });
  }
  const { frontier, exact } = SEARCHES[search];
  const { square, g, h, f, backward, broken, parent } = replay.entry(moment.inHand);
  /** @param {number} count */
  const movesOf = (count) => say(`${puzzle.rules}.moves`, { count });
  const here = { square, moves: movesOf(g) };
  const there = { square: target, heading: compass(moment.way) };
  switch (act) {
    case "begins":
      if (search === "iddfs") return say("search.deepens", { moves: movesOf(round) });
      return say(backward ? "search.beginsAtGoal" : `search.${frontier}.begins`, { square });
    case "takes":
      if (search === "greedy") return say("search.greedy.takes", { square, h: cost(h) });
      if (search === "astar")
        return say("search.astar.takes", { square, g, h: cost(h), f: cost(f) });
      return say(backward ? "search.takesBackward" : "search.takes", here);
    case "adds": {
      const block = replay.entry(moment.made - 1).broken;
      return block
        ? say("search.addsBreaking", { ...there, block })
        : say(`search.${frontier}.adds`, there);
    }
    case "seen":
      return say(replay.breaks ? "search.seenWithBlocks" : "search.seen", there);
    case "improves":
    case "fallsOff":
      return say(`search.${act}`, there);
    case "enters":
    case "outdated":
      return say(`search.${act}`, here);
    case "atLimit":
      return say(search === "iddfs" ? "search.atDepth" : "search.atLimit", here);
    case "backtracks":
      if (parent < 0) return say("search.exhausted");
      return broken
        ? say("search.backtracksRestoring", { square, block: broken })
        : say("search.backtracks", { square });
    case "arrives":
      return say(exact ? "search.arrivesShortest" : "search.arrives", here);
    case "meets":
      return say("search.meets", {
        ...there,
        moves: movesOf(recording.figures.moves?.length ?? 0),
      });
    case "fails":
      return limit ? say("search.failsWithin", { moves: movesOf(limit) }) : say("search.fails");
  }
}
