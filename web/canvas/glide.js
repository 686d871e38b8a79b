/** @import { Puzzle, Square, Step } from "../model/types.js" */
/** @import { Layer } from "./frame.js" */
import { centreOf, segment } from "./frame.js";
import { library, lookOf } from "./library.js";
import { between, moved, phase, slowing, stepAt } from "./motion.js";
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
  const broken = steps.slice(0, thrown).flatMap((earlier) => earlier.broken ?? []);
  const shards =
    landed && step.broken && done < 1
      ? [breaking(puzzle, step.broken, phase(done, IMPACT, 1))]
      : [];
  return [rink(puzzle, broken), throws(steps, thrown), ...shards, gliding(step, done)];
}

/** @param {Step} step @param {number} done @returns {Layer} */
function gliding({ from, to, broken, landing }, done) {
  const way = broken ? phase(done, 0, IMPACT) : slowing(done);
  const at = between(from, to, way);
  return (frame) => {
    const { context, palette } = frame;
    if (way < 1) {
      context.globalAlpha = 0.18;
      segment(frame, centreOf(from), centreOf(at), 0.4, palette.throw);
    }
    context.globalAlpha = landing === "fallsOff" ? 1 - 0.65 * phase(way, 0.8, 1) : 1;
    stone(at)(frame);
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
