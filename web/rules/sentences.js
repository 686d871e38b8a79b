/** @import { Answer, Progress, Puzzle, Route, RouteName, Rules, Square } from "../model/types.js" */
import { contentAt, markerAt, OPEN, WALL } from "../model/edits.js";
import { contains } from "../model/squares.js";
import { joined, say } from "../words/say.js";
import { ruleSetOf } from "./index.js";
import { allSpecials, specialName } from "./specials.js";

/** "Maze, 19 × 13". @param {Pick<Puzzle, "rules" | "width" | "height">} puzzle */
export const kindOf = ({ rules, width, height }) =>
  say("page.kind", { rules: say(`${rules}.title`), width: String(width), height: String(height) });

/** @param {Rules} rules @param {RouteName} name */
export const routeTitle = (rules, name) =>
  name === "shortest" ? say(`${rules}.shortest`) : say(`route.${name}`);

/**
 * Why a route has no count; nothing if it has one.
 * @param {Puzzle} puzzle
 * @param {RouteName} name
 * @param {Route} route
 * @param {Route} [beyond] The route with no limit.
 */
export function outcomeSentence({ rules, maxThrows }, name, route, beyond) {
  switch (route.outcome) {
    case "solved":
      return undefined;
    case "loops":
      return say(name === "left" ? "route.leftLoops" : "route.rightLoops");
    case "impossible":
      return say(name === "shortest" ? "route.impossible" : "route.stuck");
    case "over-limit":
      return overLimitSentence(say(`${rules}.count`, { count: maxThrows ?? 0 }), beyond);
    case "stopped":
      return say("route.stopped", { bounds: boundsOf(route) });
  }
}

/** @param {string} limit @param {Route} [beyond] */
function overLimitSentence(limit, beyond) {
  if (!beyond) return say("route.overLimit", { limit });
  if (beyond.count) return say("route.overLimitTakes", { limit, count: beyond.count });
  return beyond.outcome === "stopped"
    ? say("route.overLimitBounds", { limit, bounds: boundsOf(beyond) })
    : say("route.overAnyLimit", { limit });
}

/** @param {Route} route */
const boundsOf = (route) => bounds({ atLeast: route.atLeast ?? 1, best: route.moves?.length });

/** @param {{ atLeast: number, best?: Progress["best"] }} progress */
export const bounds = ({ atLeast, best }) =>
  best ? say("route.bounds", { atLeast, best }) : say("route.lowerBound", { atLeast });

/** @param {Rules} rules @param {{ count: number, capped: boolean }} solutions */
export function solutionsSentence(rules, { count, capped }) {
  if (count === 1) return say(`${rules}.unique`);
  return say(capped ? `${rules}.manySolutions` : `${rules}.solutions`, { count });
}

/**
 * One for each route that is named, or else for all, without repeats.
 * @param {Puzzle} puzzle
 * @param {Answer} answer
 * @param {Answer} [beyond]
 * @param {RouteName[]} [names]
 */
export function answerSentences(puzzle, { routes }, beyond, names = ruleSetOf(puzzle).routes) {
  const { rules } = puzzle;
  const sentences = names.flatMap((name) => {
    const route = routes[name];
    if (!route) return [];
    const count = say(`${rules}.count`, { count: route.count ?? 0 });
    const why = outcomeSentence(puzzle, name, route, beyond?.routes.shortest);
    return why ?? say("route.answer", { route: routeTitle(rules, name), count });
  });
  return joined([...new Set(sentences)]);
}

/** @param {Puzzle} puzzle @param {Square} square */
export function squareSentence(puzzle, square) {
  const marker = markerAt(puzzle, square);
  const content = contains(puzzle, square) ? contentAt(puzzle, square) : OPEN;
  const special = content > WALL && allSpecials().find((row) => row.content === content);
  const key = content === WALL ? /** @type {const} */ (`${puzzle.rules}.wall`) : "square.open";
  const name = special ? specialName(special) : say(marker ? `square.${marker}` : key);
  return say("square.holds", { square, content: name });
}
