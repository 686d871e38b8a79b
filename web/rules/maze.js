/** @import { RuleSet } from "./index.js" */
import { field, gates } from "../canvas/field.js";
import { trailSoFar, walker } from "../canvas/walker.js";
import { walks } from "../canvas/walks.js";
import { walkersView } from "./views/walkers.js";

/** @type {RuleSet} */
export const maze = {
  routes: ["left", "right", "shortest"],
  colourOf: (name) => name,
  layers: (puzzle, answer, names) => [
    field(puzzle),
    ...(answer ? [walks(puzzle, answer.routes, names)] : []),
    gates(puzzle),
  ],
  gameLayers: (puzzle, moves, steps, position, heading) => [
    field(puzzle),
    trailSoFar(puzzle, "shortest", moves, position),
    gates(puzzle),
    walker("shortest", { start: puzzle.start, heading }, steps, position),
  ],
  walks: true,
  pace: 10,
  routeView: walkersView,
  searchLayers: (puzzle, { start, moves }, shades, numbers) => [
    field(puzzle),
    shades,
    walks({ ...puzzle, start }, { shortest: { outcome: "solved", moves } }, ["shortest"]),
    numbers,
    gates(puzzle),
  ],
  order: { width: 31, height: 21, style: "winding", confound: false },
};
