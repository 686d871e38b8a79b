/** @import { Puzzle, Square, Step } from "../model/types.js" */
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

/** The latest result of `squaresOf`. @type {Pick<Puzzle, "walls" | "specials"> & { squares: Uint8Array } | undefined} */
let merged;

/**
 * The ground, the special squares, the walls and any rim, in the look of the puzzle's rules.
 * @param {Frame} frame
 * @param {Puzzle} puzzle
 * @param {Step[]} played What the library says that they have cleared is left out.
 */
export function drawScenery(frame, puzzle, played = []) {
  const { context, palette, visible, zoom } = frame;
  const { rules, width, height } = puzzle;
  const cleared = played.flatMap((step) => step.cleared ?? []);
  if (frame.detailed) {
    const backdrop = backdrops.get(context) ?? new Backdrop();
    backdrops.set(context, backdrop);
    const { walls } = windowOn(puzzle, visible, cleared);
    const kind = [rules, width, height, zoom.pixelsPerThousand, ...Object.values(visible)].join();
    backdrop.draw(frame, kind, walls, (part) => {
      const view = windowOn(puzzle, part.visible, cleared);
      drawShapes(part, library.drawBoard(rules, width, height, view, zoom));
    });
  } else {
    const pixels = Array.from(library.flatInks(rules, zoom), (ink) =>
      pixelOf(colourOf(palette, ink)),
    );
    const whole = { left: 0, top: 0, right: width, bottom: height };
    const squares = cleared.length > 0 ? windowOn(puzzle, whole, cleared).walls : squaresOf(puzzle);
    bitmap.draw(frame, puzzle, squares, pixels);
  }
  drawShapes(frame, library.drawRim(lookOf(puzzle), width, height, zoom));
}

/** Both layers in one: no wall is a special square. @param {Puzzle} puzzle */
function squaresOf({ walls, specials }) {
  if (!specials) return walls;
  if (merged?.walls !== walls || merged.specials !== specials) {
    const squares = specials.slice();
    for (let at = 0; at < squares.length; at++) squares[at] |= walls[at];
    merged = { walls, specials, squares };
  }
  return merged.squares;
}

/**
 * Only the squares in view go to the library, so a frame costs no more on a larger board.
 * @param {Puzzle} puzzle
 * @param {Region} region
 * @param {Square[]} cleared
 */
function windowOn(puzzle, { left, top, right, bottom }, cleared) {
  const width = right - left;
  const height = bottom - top;
  const squares = squaresOf(puzzle);
  const walls = new Uint8Array(width * height);
  for (let y = top; y < bottom; y++) {
    const row = y * puzzle.width;
    walls.set(squares.subarray(row + left, row + right), (y - top) * width);
  }
  for (const { x, y } of cleared) {
    if (x >= left && x < right && y >= top && y < bottom) walls[(y - top) * width + x - left] = 0;
  }
  return { origin: { x: left, y: top }, width, height, walls };
}
