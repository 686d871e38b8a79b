/** @import { HeldLayer } from "../model/types.js" */
/** @import { Side } from "./place.js" */
/** @import { Moment, Replay } from "./replay.js" */
import { compass } from "../rules/views/compass.js";
import { figure, joined, listed, say } from "../words/say.js";
import { SEARCHES } from "./place.js";

/** @param {number} number A cost or an estimate. */
export const cost = (number) => (number < Infinity ? figure(number) : "∞");

/** "A* (Manhattan, 2×)": a search, with the choices that set it apart. @param {Side} side */
export function sideName({ search, choices: { order, estimate, weight, ties } }) {
  const parts = [
    estimate && say(`estimate.${estimate}`),
    weight === undefined ? "" : `${figure(weight)}×`,
    order,
    ties && say(`ties.${ties}`),
  ].filter(Boolean);
  const name = say(`search.${search}`);
  return parts.length > 0 ? say("choices.named", { name, choices: parts.join(" · ") }) : name;
}

/** The moves in the order tried, such as "W N E S". @param {Replay} replay */
export const waysOf = ({ recording }) => [...recording.headings].join(" ");

/** "key a and 2 gems". @param {HeldLayer} layer */
export function holdings({ keys, gems }) {
  const parts = [...keys].map((key) => say("layer.key", { key }));
  if (gems > 0) parts.push(say("layer.gems", { count: gems }));
  return parts.length > 0 ? listed(parts) : say("layer.nothing");
}

/** Whether an estimate that was chosen is too high. @param {Replay} replay @param {boolean} withRoute And what became of the route. */
export function estimateSentence({ search, recording: { review, figures } }, withRoute) {
  const { exact, tooHigh, complete, best } = review;
  if (SEARCHES[search].number === "g" || exact) return "";
  if (tooHigh.length === 0) {
    if (search === "greedy") return "";
    return say(complete ? "estimate.neverTooHigh" : "estimate.unchecked");
  }
  const where = say(complete ? "estimate.tooHigh" : "estimate.tooHighAtLeast", {
    count: tooHigh.length,
  });
  if (!withRoute || !figures.cost || !best) return where;
  const args = { cost: figures.cost, best };
  return joined([
    where,
    figures.cost > best ? say("estimate.worse", args) : say("estimate.stillBest", { best }),
  ]);
}

/** How the route that was found stands against the best. @param {Replay} replay @param {boolean} costs */
function verdictOn({ recording: { review, figures } }, costs) {
  const { exact, best } = review;
  if (exact) return say(costs ? "search.cheapest" : "search.shortest");
  if (!best) return say("search.unproved");
  return best === figures.cost ? say("search.happensBest") : say("search.missesBest", { best });
}

/**
 * What a search has just done.
 * @param {Replay} replay
 * @param {Moment} moment
 * @param {{ limit?: number | null, costs?: boolean }} [rules] The limit that it heeds, and whether moves differ in cost.
 */
export function searchSentence(replay, moment, { limit, costs = false } = {}) {
  const { puzzle, search, recording } = replay;
  const { act, target, round } = moment;
  if (!act || act === "remains") return say(`search.${search}.idea`);
  if (moment.ended && recording.figures.capped) {
    return say("search.capped", { count: recording.length });
  }
  const { frontier } = SEARCHES[search];
  const { square, g, h, f, moves, held, backward, broken, parent } = replay.entry(moment.inHand);
  /** @param {number} count */
  const movesOf = (count) => say(`${puzzle.rules}.moves`, { count });
  const here = { square, moves: movesOf(moves) };
  const there = { square: target, heading: compass(moment.way) };
  const route = () => {
    const found = {
      moves: movesOf(recording.figures.moves?.length ?? 0),
      cost: recording.figures.cost ?? 0,
    };
    return costs ? say("search.movesAndCost", found) : found.moves;
  };
  switch (act) {
    case "begins":
      if (search === "iddfs") return say("search.deepens", { moves: movesOf(round) });
      return say(backward ? "search.beginsAtGoal" : `search.${frontier}.begins`, { square });
    case "takes":
      if (search === "dijkstra") return say("search.dijkstra.takes", { square, g });
      if (search === "greedy") return say("search.greedy.takes", { square, h: cost(h) });
      if (search === "astar")
        return say("search.astar.takes", { square, g, h: cost(h), f: cost(f) });
      return say(backward ? "search.takesBackward" : "search.takes", here);
    case "adds": {
      const { broken: block, held: next } = replay.entry(moment.made - 1);
      if (next !== held)
        return say("search.addsHolding", {
          ...there,
          held: holdings(replay.layerOf(moment.made - 1)),
        });
      return block
        ? say("search.addsBreaking", { ...there, block })
        : say(`search.${frontier}.adds`, there);
    }
    case "seen":
      return say(replay.breaks ? "search.seenWithBlocks" : "search.seen", there);
    case "improves":
      return say("search.improves", { ...there, g: replay.entry(moment.made - 1).g });
    case "fallsOff":
      return say("search.fallsOff", there);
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
      return joined([say("search.arrives", { route: route() }), verdictOn(replay, costs)]);
    case "meets":
      return joined([
        say("search.meets", { square: target, route: route() }),
        verdictOn(replay, costs),
      ]);
    case "fails":
      return limit ? say("search.failsWithin", { moves: movesOf(limit) }) : say("search.fails");
  }
}
