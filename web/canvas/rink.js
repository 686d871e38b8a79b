// The layers of a board on which a stone slides.

/** @import { Puzzle, Square, Step } from "../model/types.js" */
/** @import { Layer } from "./frame.js" */
import { library, lookOf } from "./library.js";
import { drawScenery } from "./scenery.js";
import { drawShapes } from "./shapes.js";

/** @param {Puzzle} puzzle @param {Step[]} [played] As they leave it. @returns {Layer} */
export const rink = (puzzle, played) => (frame) => {
  drawScenery(frame, puzzle, played);
  drawShapes(frame, library.drawGoal(lookOf(puzzle), puzzle.goal, frame.zoom));
};

/** @param {Square} square May lie between squares, while the stone glides. @returns {Layer} */
export const stone = (square) => (frame) => {
  frame.context.translate(square.x, square.y);
  drawShapes(frame, library.drawStone(frame.zoom));
};
