/** @import { Square, Step } from "../model/types.js" */
/** @import { Frame, Layer } from "./frame.js" */
import { centreOf, disc, label } from "./frame.js";
import { blockAt } from "./rink.js";

const LANE_GAP = 0.36;
const WIDEST_SPREAD = 0.7;

/** @typedef {{ from: Square, to: Square, along: Square }} Arrow */

/**
 * Numbered arrows, and the outline of each broken block with the number of its throw.
 * @param {Step[]} steps
 * @param {number} [thrown] How many of them to draw. The others still keep their lanes free.
 * @returns {Layer}
 */
export function throws(steps, thrown = steps.length) {
  const arrows = arrowsFor(steps).slice(0, thrown);
  return (frame) => {
    for (const [index, { broken }] of steps.slice(0, thrown).entries()) {
      if (broken) drawOutline(frame, broken, index + 1);
    }
    for (const arrow of arrows) drawArrow(frame, arrow);
    for (const [index, arrow] of arrows.entries()) drawNumber(frame, arrow, index + 1);
  };
}

/** @param {Step[]} steps @returns {Arrow[]} */
function arrowsFor(steps) {
  const lineOf = (/** @type {Step} */ { from, to }) => (from.y === to.y ? from.y : ~from.x);
  /** @type {Map<number, number>} */
  const lastLanes = new Map();
  for (const step of steps) {
    lastLanes.set(lineOf(step), Math.max(step.lane, lastLanes.get(lineOf(step)) ?? 0));
  }

  return steps.map((step, index) => {
    const last = lastLanes.get(lineOf(step)) ?? 0;
    const aside = (step.lane - last / 2) * Math.min(LANE_GAP, WIDEST_SPREAD / last);
    const along = { x: Math.sign(step.to.x - step.from.x), y: Math.sign(step.to.y - step.from.y) };
    /** @param {Square} square @param {number} ahead */
    const point = (square, ahead) => ({
      x: centreOf(square).x + along.x * ahead + Math.abs(along.y) * aside,
      y: centreOf(square).y + along.y * ahead + Math.abs(along.x) * aside,
    });
    return {
      from: point(step.from, index === 0 ? 0.3 : 0.1),
      to: point(step.to, step.landing === "arrives" ? -0.24 : 0),
      along,
    };
  });
}

/** @param {Frame} frame @param {Arrow} arrow */
function drawArrow({ context, palette, pixel }, { from, to, along }) {
  const width = Math.max(0.055, 1.5 * pixel);
  const head = width * 3.4;
  const neck = { x: to.x - along.x * head, y: to.y - along.y * head };
  context.strokeStyle = context.fillStyle = palette.throw;
  context.lineWidth = width;
  context.beginPath();
  context.moveTo(from.x, from.y);
  context.lineTo(neck.x, neck.y);
  context.stroke();
  context.beginPath();
  context.moveTo(to.x, to.y);
  context.lineTo(neck.x - along.y * head * 0.6, neck.y + along.x * head * 0.6);
  context.lineTo(neck.x + along.y * head * 0.6, neck.y - along.x * head * 0.6);
  context.fill();
}

/** @param {Frame} frame @param {Arrow} arrow @param {number} number */
function drawNumber(frame, { from, along }, number) {
  if (frame.pixel > 1 / 12) return;
  const radius = Math.max(0.16, 7 * frame.pixel);
  const at = { x: from.x + along.x * 0.3, y: from.y + along.y * 0.3 };
  disc(frame, at, radius, frame.palette.throw);
  label(frame, number, at, radius * (number > 99 ? 0.9 : 1.25), frame.palette.ice);
}

/** @param {Frame} frame @param {Square} square @param {number} number */
function drawOutline(frame, square, number) {
  const { context, palette, pixel } = frame;
  const outline = new Path2D();
  outline.roundRect(...blockAt(square));
  context.save();
  context.globalAlpha = 0.16;
  context.fillStyle = context.strokeStyle = palette.block;
  context.fill(outline);
  context.globalAlpha = 0.8;
  context.lineWidth = Math.max(0.02, pixel);
  context.setLineDash([0.08, 0.08]);
  context.stroke(outline);
  context.restore();
  // In the corner, since later throws may cross the square.
  const size = Math.max(0.22, Math.min(0.4, 9 * pixel));
  const corner = { x: square.x + 0.13 + size / 2, y: square.y + 0.11 + size / 2 };
  label(frame, number, corner, size, palette.block);
}
