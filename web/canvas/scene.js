/** @import { Answer, Puzzle, RouteName } from "../model/types.js" */
/** @import { Scene } from "./frame.js" */
import { field, gates } from "./field.js";
import { rink, stone } from "./rink.js";
import { throws } from "./throws.js";
import { walks } from "./walks.js";

/**
 * A puzzle with those of its routes that are named.
 * @param {Puzzle} puzzle
 * @param {Answer | undefined} answer
 * @param {RouteName[]} names
 * @returns {Scene}
 */
export function solvedScene(puzzle, answer, names) {
  if (puzzle.rules === "maze") {
    const routes = answer ? [walks(puzzle, answer.routes, names)] : [];
    return { board: puzzle, layers: [field(puzzle), ...routes, gates(puzzle)] };
  }
  const steps = answer && names.includes("shortest") ? answer.steps : [];
  const broken = steps.flatMap((step) => step.broken ?? []);
  return { board: puzzle, layers: [rink(puzzle, broken), stone(puzzle.start), throws(steps)] };
}
