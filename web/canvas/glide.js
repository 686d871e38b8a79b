/** @import { Puzzle, Square, Step } from "../model/types.js" */
/** @import { Layer } from "./frame.js" */
import { centreOf, segment } from "./frame.js";
import { library, lookOf } from "./library.js";
import { along, moved, phase, slowing, stepAt, travelled } from "./motion.js";
import { rink, stone } from "./rink.js";
import { drawShapes } from "./shapes.js";
import { throws } from "./throws.js";

/** How far into a step the stone meets the block that it breaks. */
const IMPACT = 0.6;
const SHARDS = 7;

/**
 * The ice, its blocks and the stone, part of the way through a game.
 * @param {Puzzle} puzzle
 * @param {Step[]} steps None of them refused.
 * @param {number} position
 * @returns {Layer[]}
 */
export function gameLayers(puzzle, steps, position) {
  const { index, done } = stepAt(position);
  const step = steps[index];
  if (!step) return [rink(puzzle), stone(puzzle.start)];
  const landed = done >= (step.broken ? IMPACT : 1);
  const thrown = landed ? index + 1 : index;
  const played = [...steps.slice(0, index), landed ? step : partOf(step, slowing(done))];
  const shards =
    landed && step.broken && done < 1
      ? [breaking(puzzle, step.broken, phase(done, IMPACT, 1))]
      : [];
  return [rink(puzzle, played), throws(steps, thrown), ...shards, gliding(step, done)];
}

/** A step that has cleared only the squares that it has come to. @param {Step} step @param {number} part */
function partOf(step, part) {
  const behind = travelled(step, part);
  /** @type {(a: number, middle: number, b: number) => boolean} */
  const within = (a, middle, b) => (middle - a) * (middle - b) <= 0;
  /** @param {Square} square */
  const isPassed = ({ x, y }) =>
    behind.some(({ from, to }) => within(from.x, x, to.x) && within(from.y, y, to.y));
  return { ...step, cleared: step.cleared?.filter(isPassed) };
}

/** @param {Step} step @param {number} done @returns {Layer} */
function gliding(step, done) {
  const { broken, landing } = step;
  const way = broken ? phase(done, 0, IMPACT) : slowing(done);
  return (frame) => {
    const { context, palette } = frame;
    if (way < 1) {
      context.globalAlpha = 0.18;
      for (const { from, to } of travelled(step, way)) {
        segment(frame, centreOf(from), centreOf(to), 0.4, palette.throw);
      }
    }
    context.globalAlpha =
      landing === "fallsOff" || landing === "endless" ? 1 - 0.65 * phase(way, 0.8, 1) : 1;
    stone(along(step, way))(frame);
  };
}

/** A block that flies apart. @type {(puzzle: Puzzle, square: Square, done: number) => Layer} */
function breaking(puzzle, square, done) {
  const centre = centreOf(square);
  const ray = (/** @type {number} */ turns) => {
    const angle = (2 * Math.PI * turns) / SHARDS;
    return { x: Math.cos(angle), y: Math.sin(angle) };
  };
  const alone = { origin: square, width: 1, height: 1, walls: Uint8Array.of(1) };
  return (frame) => {
    const { context } = frame;
    const block = library.drawWalls(lookOf(puzzle), alone, frame.zoom);
    context.globalAlpha = 1 - done ** 2;
    for (let shard = 0; shard < SHARDS; shard++) {
      const shift = moved(
        { x: 0, y: 0 },
        ray(shard + 0.5),
        slowing(done) * (shard % 2 ? 0.4 : 0.28),
      );
      context.save();
      context.translate(shift.x, shift.y);
      context.beginPath();
      for (const { x, y } of [
        centre,
        moved(centre, ray(shard), 1),
        moved(centre, ray(shard + 1), 1),
      ]) {
        context.lineTo(x, y);
      }
      context.clip();
      drawShapes(frame, block);
      context.restore();
    }
  };
}

/** A cross on the block that forbids a throw. @param {Square} square @returns {Layer} */
export const refusal = (square) => (frame) => {
  const centre = centreOf(square);
  for (const y of [-1, 1]) {
    const end = (/** @type {number} */ distance) => moved(centre, { x: 1, y }, distance);
    segment(frame, end(-0.17), end(0.17), 0.09, frame.palette.ice);
  }
};
