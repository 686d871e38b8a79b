// What the page knows of each rule set. Its words are in the catalogue, under its name.

/** @import { Layer, Scene } from "../canvas/frame.js" */
/** @import { Answer, GenerateOptions, Puzzle, RouteName, Rules, Step } from "../model/types.js" */
/** @import { Line, RouteView } from "./views/types.js" */
import { traitsOf } from "../canvas/library.js";
import { say } from "../words/say.js";
import { curling } from "./curling.js";
import { ice } from "./ice.js";
import { maze } from "./maze.js";
import { sliding } from "./sliding.js";
import { terrain } from "./terrain.js";
import { walking } from "./walking.js";

/**
 * How a board and its routes are shown, which depends only on whether moves slide.
 * @typedef {object} Motion
 * @property {(name: RouteName) => string} colourOf The name of a route's colour.
 * @property {(puzzle: Puzzle, answer: Answer | undefined, names: RouteName[]) => Layer[]} layers
 *   A board with those of its routes that are named.
 * @property {(puzzle: Puzzle, moves: string, steps: Step[], position: number, heading: string) => Layer[]} gameLayers
 *   A board part of the way through a game, whose player began by facing `heading`.
 * @property {number} pace Moves a second, in Play.
 * @property {(puzzle: Puzzle, line: Line, shades: Layer, numbers: Layer) => Layer[]} searchLayers
 *   A position of a search, with the search's own layers in their places.
 */

/**
 * What the library cannot tell of a rule set.
 * @typedef {object} Own
 * @property {RouteView} routeView How Learn plays its routes.
 * @property {Omit<GenerateOptions, "rules">} order What Generate first offers.
 */

/** @type {Record<Rules, Own>} */
const RULE_SETS = { maze, curling, ice, terrain };

export const RULE_NAMES = /** @type {Rules[]} */ (Object.keys(RULE_SETS));

/** Where it `walks`, a move goes one square. @param {{ rules: Rules }} puzzle */
export function ruleSetOf({ rules }) {
  const { routes, slides } = traitsOf({ rules });
  return { routes, walks: !slides, ...(slides ? sliding : walking), ...RULE_SETS[rules] };
}

/** Each rule set with its title, for a list. @returns {[Rules, string][]} */
export const ruleOptions = () => RULE_NAMES.map((rules) => [rules, say(`${rules}.title`)]);

/**
 * A puzzle with the routes of `answer`: those that are named, or else all.
 * @param {Puzzle} puzzle
 * @param {Answer} [answer]
 * @param {RouteName[]} [names]
 * @returns {Scene}
 */
export const sceneOf = (puzzle, answer, names = ruleSetOf(puzzle).routes) => ({
  board: puzzle,
  layers: ruleSetOf(puzzle).layers(puzzle, answer, names),
});
