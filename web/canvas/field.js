// A maze, drawn as a field seen from above.

/** @import { Puzzle, Square } from "../model/types.js" */
/** @import { Frame, Layer } from "./frame.js" */
/** @import { Slab } from "./ground.js" */
/** @import { Region } from "./viewport.js" */
import { Bitmap } from "./bitmap.js";
import { centreOf, disc, label } from "./frame.js";
import { drawGround, drawRaised } from "./ground.js";

const INSET = 0.09;
const RADIUS = 0.26;

const bitmap = new Bitmap();

/** @param {Puzzle} puzzle @returns {Layer} */
export const field = (puzzle) => (frame) => {
  const { palette } = frame;
  if (frame.detailed) {
    drawGround(frame, puzzle, palette.field, palette.furrow);
    drawRaised(frame, hedges(puzzle, frame.visible), palette.hedge, palette["hedge-shade"]);
  } else {
    bitmap.draw(frame, puzzle, puzzle.walls, [palette.field, palette.hedge]);
  }
};

/** @param {Puzzle} puzzle @returns {Layer} */
export const gates = (puzzle) => (frame) => {
  drawGate(frame, puzzle.start, "S");
  drawGate(frame, puzzle.goal, "E");
};

/** @param {Frame} frame @param {Square} square @param {string} letter */
function drawGate(frame, square, letter) {
  const radius = Math.max(0.38, 7 * frame.pixel);
  disc(frame, centreOf(square), radius * 1.14, frame.palette["on-marker"]);
  disc(frame, centreOf(square), radius, frame.palette.marker);
  label(frame, letter, centreOf(square), radius * 1.25, frame.palette["on-marker"]);
}

/**
 * One rounded bar for each run of walls, across and down, and a patch wherever four walls meet.
 * @param {Puzzle} puzzle
 * @param {Region} region
 */
function hedges({ walls, width }, { left, top, right, bottom }) {
  /** @type {Slab[]} */
  const slabs = [];
  /** @param {number} x @param {number} y */
  const wall = (x, y) => x < right && y < bottom && walls[y * width + x] !== 0;
  /** @param {number} x @param {number} y @param {number} across @param {number} down */
  const bar = (x, y, across, down) =>
    slabs.push([x + INSET, y + INSET - 0.03, across - 2 * INSET, down - 2 * INSET, RADIUS]);

  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      if (!wall(x, y)) continue;
      const joinsWest = x > left && wall(x - 1, y);
      const joinsNorth = y > top && wall(x, y - 1);
      let across = 1;
      let down = 1;
      while (!joinsWest && wall(x + across, y)) across++;
      while (!joinsNorth && wall(x, y + down)) down++;
      if (down > 1) bar(x, y, 1, down);
      if (across > 1 || (down === 1 && !joinsWest && !joinsNorth)) bar(x, y, across, 1);
      if (joinsWest && joinsNorth && wall(x - 1, y - 1)) slabs.push([x - 0.5, y - 0.5, 1, 1, 0]);
    }
  }
  return slabs;
}
