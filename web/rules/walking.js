/** @import { Motion } from "./index.js" */
import { field, gates } from "../canvas/field.js";
import { trailSoFar, walker } from "../canvas/walker.js";
import { walks } from "../canvas/walks.js";

/** What the rule sets with a walker share. @type {Motion} */
export const walking = {
  colourOf: (name) => name,
  layers: (puzzle, answer, names) => [
    field(puzzle),
    ...(answer ? [walks(puzzle, answer.routes, names)] : []),
    gates(puzzle),
  ],
  gameLayers: (puzzle, moves, steps, position, heading) => [
    field(puzzle, steps.slice(0, Math.floor(position))),
    trailSoFar(puzzle, "shortest", moves, position),
    gates(puzzle),
    walker("shortest", { start: puzzle.start, heading }, steps, position),
  ],
  pace: 10,
  searchLayers: (puzzle, { start, moves, steps }, shades, numbers) => [
    field(puzzle, steps),
    shades,
    walks({ ...puzzle, start }, { shortest: { outcome: "solved", moves } }, ["shortest"]),
    numbers,
    gates(puzzle),
  ],
};
