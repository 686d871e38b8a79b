/** @import { Puzzle } from "../model/types.js" */
/** @import { Layer } from "./frame.js" */
import { indexOf, OFFSETS } from "../model/squares.js";
import { disc } from "./frame.js";
import { moved } from "./motion.js";

const DOT_PITCH = 0.21;
/** A dot's height in its square. */
const ROWS = { left: 0.33, right: 0.67 };

/**
 * A dot for each time that a walker has stood on a square, in a row of its own.
 * @param {Puzzle} puzzle
 * @param {keyof typeof ROWS} hand
 * @param {string} moves
 * @returns {Layer}
 */
export const visitDots = (puzzle, hand, moves) => (frame) => {
  let at = puzzle.start;
  const visits = new Map([[indexOf(puzzle, at), { ...at, count: 1 }]]);
  for (const move of moves) {
    at = moved(at, OFFSETS[move], 1);
    const index = indexOf(puzzle, at);
    visits.set(index, { ...at, count: (visits.get(index)?.count ?? 0) + 1 });
  }
  const { context, palette, pixel } = frame;
  context.fillStyle = palette[hand];
  for (const { x, y, count } of visits.values()) {
    context.globalAlpha = Math.min(count * (pixel > 0.1 ? 0.3 : 0.1), 1);
    context.fillRect(x, y, 1, 1);
    if (pixel > 0.1) continue;
    context.globalAlpha = 1;
    for (let dot = 0; dot < count; dot++) {
      const across = 0.5 + (dot - (count - 1) / 2) * DOT_PITCH;
      disc(frame, { x: x + across, y: y + ROWS[hand] }, 0.09, palette[hand]);
    }
  }
};
