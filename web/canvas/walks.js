/** @import { Answer, Puzzle, RouteName } from "../model/types.js" */
/** @import { Frame, Layer } from "./frame.js" */
import { Bitmap } from "./bitmap.js";
import { Trail } from "./trail.js";

/**
 * Each route has its own side of the corridor and its own pattern, in line widths.
 * @type {Record<RouteName, { aside: number, width: number, dashes: number[] }>}
 */
export const ROUTE_STYLES = {
  left: { aside: -0.29, width: 0.085, dashes: [2.6, 2.2] },
  right: { aside: 0.29, width: 0.11, dashes: [0, 1.8] },
  shortest: { aside: 0, width: 0.11, dashes: [] },
};

/** Zoomed out, a longer walk tints its squares instead of being stroked. */
const MOST_STROKED_MOVES = 12_000;

/** In device pixels. On a thinner line round ends do not show, yet take most of the time to draw. */
const THINNEST_ROUNDED = 2.5;

const bitmap = new Bitmap();

/** @param {Puzzle} puzzle @param {Answer["routes"]} routes @param {RouteName[]} names @returns {Layer} */
export function walks(puzzle, routes, names) {
  const trails = names.map((name) => ({
    name,
    trail: new Trail(puzzle.start, routes[name]?.moves ?? ""),
  }));
  const long = trails.filter(({ trail }) => trail.moves.length > MOST_STROKED_MOVES);
  /** @type {Uint8Array | undefined} */
  let tints;

  return (frame) => {
    if (!frame.detailed && long.length > 0) {
      tints ??= tintsOf(puzzle, long);
      bitmap.draw(frame, puzzle, tints, tintColours(frame));
    }
    for (const walk of trails) {
      if (frame.detailed || !long.includes(walk)) strokeWalk(frame, walk.name, walk.trail);
    }
  };
}

/** @param {Frame} frame @param {RouteName} name @param {Trail} trail */
function strokeWalk({ context, palette, pixel, visible, detailed }, name, trail) {
  const { aside, width, dashes } = ROUTE_STYLES[name];
  const thinnest = (name === "shortest" ? 1.8 : 1.1) * pixel;
  const lineWidth = Math.max(thinnest, Math.min(width, 60 * width * pixel));
  context.lineWidth = lineWidth;
  const rounded = lineWidth * context.getTransform().a >= THINNEST_ROUNDED;
  context.lineCap = rounded ? "round" : "square";
  context.lineJoin = rounded ? "round" : "bevel";
  // A pattern as fine as a thin line would blur into a solid one.
  const unit = Math.max(lineWidth, 3 * pixel);
  context.setLineDash(detailed ? dashes.map((length) => length * unit) : []);
  context.strokeStyle = palette[name];
  context.stroke(trail.path(visible, aside));
}

const TINT_BITS = { left: 1, right: 2, shortest: 4 };

/** @param {Puzzle} puzzle @param {{ name: RouteName, trail: Trail }[]} trails */
function tintsOf(puzzle, trails) {
  const tints = new Uint8Array(puzzle.walls.length);
  for (const { name, trail } of trails) trail.mark(tints, puzzle.width, TINT_BITS[name]);
  return tints;
}

/** For each sum of `TINT_BITS`. @param {Frame} frame */
function tintColours({ palette: { left, right, shortest } }) {
  const faint = (/** @type {string} */ colour) => `color-mix(in srgb, ${colour} 60%, transparent)`;
  const both = `color-mix(in srgb, ${left}, ${right})`;
  return ["transparent", faint(left), faint(right), faint(both), ...Array(4).fill(shortest)];
}
