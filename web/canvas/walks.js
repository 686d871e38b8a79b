/** @import { Answer, Pen, Puzzle, RouteName } from "../model/types.js" */
/** @import { Frame, Layer } from "./frame.js" */
import { Bitmap } from "./bitmap.js";
import { library, style } from "./library.js";
import { blend, CLEAR, colourOf, pixelOf } from "./palette.js";
import { drawShapes } from "./shapes.js";
import { Trail } from "./trail.js";

/** The first `count` moves of a route. @typedef {{ name: RouteName, trail: Trail, count: number }} Walked */

/** Zoomed out, a longer walk tints its squares instead of being stroked. */
const MOST_STROKED_MOVES = 12_000;

/** In device pixels. On a thinner line round ends do not show, yet take most of the time to draw. */
const THINNEST_ROUNDED = 2.5;

const bitmap = new Bitmap();

/** A route's side of the corridor, its width and its dashes, in squares. @param {RouteName} name */
export const routeStyle = (name) => inSquares(library.penOf(name));

/** @param {Pen} pen */
const inSquares = ({ ink, aside, width, dash, gap }) => ({
  ink,
  aside: aside / style.unit,
  width: width / style.unit,
  dashes: gap ? [dash / style.unit, gap / style.unit] : [],
});

/** @param {Puzzle} puzzle @param {RouteName} name @param {string} moves */
export function trailOf(puzzle, name, moves) {
  // Only special squares bear on the layout, and handing over a large board takes time.
  const layout =
    puzzle.specials && moves
      ? library.walkLayout(puzzle, name, moves)
      : { aside: library.penOf(name).aside, jumps: [] };
  return new Trail(puzzle.start, moves, layout);
}

/** @param {Puzzle} puzzle @param {Answer["routes"]} routes @param {RouteName[]} names @returns {Layer} */
export function walks(puzzle, routes, names) {
  const trails = names.map((name) => {
    const moves = routes[name]?.moves ?? "";
    return { name, trail: trailOf(puzzle, name, moves), count: moves.length };
  });
  return trailLayer(puzzle, trails);
}

/** @param {Puzzle} puzzle @param {Walked[]} trails @returns {Layer} */
export function trailLayer(puzzle, trails) {
  const long = trails.filter(({ count }) => count > MOST_STROKED_MOVES);
  /** @type {Uint8Array | undefined} */
  let tints;

  return (frame) => {
    if (!frame.detailed && long.length > 0) {
      tints ??= tintsOf(puzzle, long);
      bitmap.draw(frame, puzzle, tints, tintColours(frame));
    }
    for (const walk of trails) {
      if (frame.detailed || !long.includes(walk)) strokeWalk(frame, walk);
    }
  };
}

/** @param {Frame} frame @param {Walked} walked */
function strokeWalk(frame, { name, trail, count }) {
  const { context, palette, visible, detailed, zoom } = frame;
  for (const { moves, from, to } of trail.layout.jumps) {
    if (moves <= count) drawShapes(frame, library.drawJump(from, to, name, zoom));
  }
  const { ink, width, dashes } = inSquares(library.penAt(name, zoom));
  const rounded = width * context.getTransform().a >= THINNEST_ROUNDED;
  context.lineWidth = width;
  context.lineCap = rounded ? "round" : "square";
  context.lineJoin = rounded ? "round" : "bevel";
  context.setLineDash(dashes);
  context.strokeStyle = colourOf(palette, ink);
  context.stroke(trail.path(visible, count, detailed));
}

const TINT_BITS = { left: 1, right: 2, shortest: 4 };

/** @param {Puzzle} puzzle @param {Walked[]} trails */
function tintsOf(puzzle, trails) {
  const tints = new Uint8Array(puzzle.walls.length);
  for (const { name, trail, count } of trails) {
    trail.mark(tints, puzzle.width, TINT_BITS[name], count);
  }
  return tints;
}

/** For each sum of `TINT_BITS`. @param {Frame} frame */
function tintColours({ palette: { left, right, shortest } }) {
  const hands = [pixelOf(left, 0.6), pixelOf(right, 0.6)];
  return [CLEAR, ...hands, blend(hands[0], hands[1]), ...Array(4).fill(pixelOf(shortest))];
}
