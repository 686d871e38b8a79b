/** @import { RuleSet } from "./index.js" */
import { gameLayers } from "../canvas/glide.js";
import { rink, stone } from "../canvas/rink.js";
import { throws } from "../canvas/throws.js";

/** What the rule sets with a sliding stone share. @type {Omit<RuleSet, "routeView" | "order">} */
export const sliding = {
  routes: ["shortest"],
  colourOf: () => "throw",
  layers(puzzle, answer, names) {
    const steps = answer && names.includes("shortest") ? answer.steps : [];
    const broken = steps.flatMap((step) => step.broken ?? []);
    return [rink(puzzle, broken), stone(puzzle.start), throws(steps)];
  },
  gameLayers: (puzzle, _moves, steps, position) => gameLayers(puzzle, steps, position),
  searchLayers(puzzle, { end, steps }, shades, numbers) {
    const broken = steps.flatMap((step) => step.broken ?? []);
    return [rink(puzzle, broken), shades, throws(steps), stone(end), numbers];
  },
  walks: false,
  pace: 2.4,
};
