/** @import { Motion } from "./index.js" */
import { gameLayers } from "../canvas/glide.js";
import { rink, stone } from "../canvas/rink.js";
import { throws } from "../canvas/throws.js";

/** What the rule sets with a sliding stone share. @type {Motion} */
export const sliding = {
  colourOf: () => "throw",
  layers(puzzle, answer, names) {
    const steps = answer && names.includes("shortest") ? answer.steps : [];
    // A route shows what it picks up, but only the outlines of the blocks that it breaks.
    const breaking = steps.filter((step) => step.broken);
    return [rink(puzzle, breaking), stone(puzzle.start), throws(steps)];
  },
  gameLayers: (puzzle, _moves, steps, position) => gameLayers(puzzle, steps, position),
  searchLayers: (puzzle, { end, steps }, shades, numbers) => [
    rink(puzzle, steps),
    shades,
    throws(steps),
    stone(end),
    numbers,
  ],
  pace: 2.4,
};
