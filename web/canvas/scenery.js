/** @import { Puzzle, Square } from "../model/types.js" */
/** @import { Frame } from "./frame.js" */
/** @import { Region } from "./viewport.js" */
import { Backdrop } from "./backdrop.js";
import { Bitmap } from "./bitmap.js";
import { library, lookOf } from "./library.js";
import { colourOf, pixelOf } from "./palette.js";
import { drawShapes } from "./shapes.js";

const bitmap = new Bitmap();

/** @type {WeakMap<Frame["context"], Backdrop>} */
const backdrops = new WeakMap();

/**
 * The ground, the walls and any rim, in the look of the puzzle's rules.
 * @param {Frame} frame
 * @param {Puzzle} puzzle
 * @param {Square[]} broken Walls to leave out.
 */
export function drawScenery(frame, puzzle, broken = []) {
  const { context, palette, visible, zoom } = frame;
  const { width, height } = puzzle;
  const look = lookOf(puzzle);
  if (frame.detailed) {
    const backdrop = backdrops.get(context) ?? new Backdrop();
    backdrops.set(context, backdrop);
    const { walls } = windowOn(puzzle, visible, broken);
    const kind = [look, width, height, zoom.pixelsPerThousand, ...Object.values(visible)].join();
    backdrop.draw(frame, kind, walls, (part) => {
      const view = windowOn(puzzle, part.visible, broken);
      drawShapes(part, library.drawBoard(look, width, height, view, zoom));
    });
  } else {
    const { ground, wall } = library.sceneryOf(look);
    const pixels = [ground, wall].map((ink) => pixelOf(colourOf(palette, ink)));
    bitmap.draw(frame, puzzle, puzzle.walls, pixels);
  }
  drawShapes(frame, library.drawRim(look, width, height, zoom));
}

/**
 * Only the squares in view go to the library, so a frame costs no more on a larger board.
 * @param {Puzzle} puzzle
 * @param {Region} region
 * @param {Square[]} broken
 */
function windowOn(puzzle, { left, top, right, bottom }, broken) {
  const width = right - left;
  const height = bottom - top;
  const walls = new Uint8Array(width * height);
  for (let y = top; y < bottom; y++) {
    const row = y * puzzle.width;
    walls.set(puzzle.walls.subarray(row + left, row + right), (y - top) * width);
  }
  for (const { x, y } of broken) {
    if (x >= left && x < right && y >= top && y < bottom) walls[(y - top) * width + x - left] = 0;
  }
  return { origin: { x: left, y: top }, width, height, walls };
}
