/** @import { Answer, Progress, Puzzle, Route, RouteName, Rules, Square } from "../../model/types.js" */
import { isWall, markerAt } from "../../model/edits.js";
import { ROUTE_NAMES } from "../../model/types.js";
import { counted, figure } from "../../model/words.js";

/** @type {Record<Rules, { title: string, unit: string, task: string, routes?: string }>} */
export const RULE_WORDS = {
  maze: {
    title: "Maze",
    unit: "square",
    task: "Get from S to E.",
    routes:
      "One walker keeps its left hand on the wall, one its right, and one takes the shortest way. Each counts the squares that it visits, repeats and both ends included.",
  },
  curling: {
    title: "Curling",
    unit: "throw",
    task: "Get the stone to the rings in the fewest throws. It slides until it hits a block, which then vanishes. It cannot be thrown at a block that it touches, and is lost if it leaves the board.",
  },
  ice: {
    title: "Ice",
    unit: "slide",
    task: "Get the stone to the rings in the fewest slides. It slides until a block or the edge of the board stops it. Blocks stay where they are.",
  },
};

/** @param {Rules} rules @param {RouteName} name */
export function routeTitle(rules, name) {
  if (rules !== "maze") return `Fewest ${RULE_WORDS[rules].unit}s`;
  return { left: "Left hand", right: "Right hand", shortest: "Shortest" }[name];
}

/**
 * Why a route has no count; nothing if it has one.
 * @param {Puzzle} puzzle
 * @param {RouteName} name
 * @param {Route} route
 * @param {Route} [beyond] The route with no limit.
 */
export function outcomeSentence(puzzle, name, route, beyond) {
  switch (route.outcome) {
    case "solved":
      return undefined;
    case "loops":
      return `The ${name} hand circles for ever.`;
    case "impossible":
      return name === "shortest" ? "There is no way to the goal." : "The walker cannot move.";
    case "over-limit":
      return `No way within ${counted(puzzle.maxThrows ?? 0, "throw")}${beyondClause(beyond)}.`;
    case "stopped":
      return `Out of memory: ${boundsOf(route)}.`;
  }
}

/** @param {Route} [route] */
function beyondClause(route) {
  if (!route) return "";
  if (route.outcome === "solved") return `; it takes ${route.count}`;
  return route.outcome === "stopped" ? `; ${boundsOf(route)}` : ", nor with any number";
}

/** @param {Route} route */
const boundsOf = (route) => bounds({ atLeast: route.atLeast ?? 1, best: route.moves?.length });

/** @param {Rules} rules @param {{ count: number, capped: boolean }} solutions */
export function solutionsSentence(rules, { count, capped }) {
  const noun = rules === "maze" ? "shortest route" : "best solution";
  if (count === 1) return `The ${noun} is unique.`;
  return `There are ${figure(count)}${capped ? " or more" : ""} ${noun}s.`;
}

/** @param {{ atLeast: number, best?: Progress["best"] }} progress */
export const bounds = ({ atLeast, best }) =>
  `at least ${atLeast}; ${best ? `best so far ${best}` : "no route yet"}`;

/** @param {Puzzle} puzzle @param {Answer} answer @param {Answer} [beyond] */
export const answerSentences = (puzzle, { routes }, beyond) =>
  ROUTE_NAMES.flatMap((name) => {
    const route = routes[name];
    if (!route) return [];
    const count = counted(route.count ?? 0, RULE_WORDS[puzzle.rules].unit);
    const why = outcomeSentence(puzzle, name, route, beyond?.routes.shortest);
    return why ?? `${routeTitle(puzzle.rules, name)}: ${count}.`;
  }).join(" ");

/** @param {Puzzle} puzzle @param {Square} square */
export function squareSentence(puzzle, square) {
  const wall = puzzle.rules === "maze" ? "wall" : "block";
  return `${square.x}, ${square.y}: ${markerAt(puzzle, square) ?? (isWall(puzzle, square) ? wall : "open")}`;
}

export const RULE_OPTIONS = /** @type {[Rules, string][]} */ (
  Object.entries(RULE_WORDS).map(([rules, { title }]) => [rules, title])
);
