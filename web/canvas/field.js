// The layers of a board that is walked a square at a time. Routes go between the two.

/** @import { Puzzle, Step } from "../model/types.js" */
/** @import { Layer } from "./frame.js" */
import { library, lookOf } from "./library.js";
import { drawScenery } from "./scenery.js";
import { drawShapes } from "./shapes.js";

/** @param {Puzzle} puzzle @param {Step[]} [played] As they leave it. @returns {Layer} */
export const field = (puzzle, played) => (frame) => drawScenery(frame, puzzle, played);

/** @param {Puzzle} puzzle @returns {Layer} */
export const gates = (puzzle) => (frame) => {
  drawShapes(frame, library.drawGoal(lookOf(puzzle), puzzle.goal, frame.zoom));
  drawShapes(frame, library.drawStart(lookOf(puzzle), puzzle.start, frame.zoom));
};
