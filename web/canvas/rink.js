// A curling board, drawn as a sheet of ice.

/** @import { Puzzle, Square } from "../model/types.js" */
/** @import { Frame, Layer } from "./frame.js" */
/** @import { Slab } from "./ground.js" */
import { indexOf } from "../model/squares.js";
import { Bitmap } from "./bitmap.js";
import { centreOf, disc } from "./frame.js";
import { drawGround, drawRaised } from "./ground.js";

const bitmap = new Bitmap();

/** @param {Square} square @returns {Slab} */
export const blockAt = ({ x, y }) => [x + 0.08, y + 0.06, 0.84, 0.8, 0.16];

/** @param {Puzzle} puzzle @param {Square[]} broken Blocks to leave out. @returns {Layer} */
export function rink(puzzle, broken = []) {
  const gone = new Set(broken.map((square) => indexOf(puzzle, square)));
  return (frame) => {
    const { palette } = frame;
    if (frame.detailed) {
      drawGround(frame, puzzle, palette.ice, palette["ice-line"]);
      drawRaised(frame, blocks(frame, puzzle, gone), palette.block, palette["block-shade"]);
    } else {
      bitmap.draw(frame, puzzle, puzzle.walls, [palette.ice, palette.block]);
    }
    drawHouse(frame, centreOf(puzzle.goal));
  };
}

/** @param {Square} square May lie between squares, while the stone glides. @returns {Layer} */
export const stone = (square) => (frame) => {
  const { context, palette } = frame;
  const at = centreOf(square);
  const radius = Math.max(0.34, 6 * frame.pixel);
  disc(frame, { x: at.x, y: at.y + radius * 0.14 }, radius, palette["block-shade"]);
  disc(frame, at, radius, palette.granite);
  disc(frame, at, radius * 0.66, palette.throw);
  context.beginPath();
  context.moveTo(at.x - radius * 0.26, at.y + radius * 0.16);
  context.lineTo(at.x + radius * 0.26, at.y - radius * 0.16);
  context.lineWidth = radius * 0.26;
  context.strokeStyle = palette.ice;
  context.stroke();
};

/** @param {Frame} frame @param {Puzzle} puzzle @param {Set<number>} gone */
function blocks({ visible }, { walls, width }, gone) {
  const slabs = [];
  for (let y = visible.top; y < visible.bottom; y++) {
    for (let x = visible.left; x < visible.right; x++) {
      if (walls[y * width + x] && !gone.has(y * width + x)) slabs.push(blockAt({ x, y }));
    }
  }
  return slabs;
}

/** @param {Frame} frame @param {Square} at */
function drawHouse(frame, at) {
  const { house, ice, throw: button } = frame.palette;
  const radius = Math.max(0.46, 8 * frame.pixel);
  for (const [ring, colour] of [house, ice, button, ice].entries()) {
    disc(frame, at, radius * (1 - ring * 0.28), colour);
  }
}
