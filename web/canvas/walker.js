/** @import { Leg, Puzzle, RouteName, Square } from "../model/types.js" */
/** @import { Trail } from "./trail.js" */
/** @import { Frame, Layer } from "./frame.js" */
import { clamp, OFFSETS } from "../model/squares.js";
import { centreOf, disc, segment } from "./frame.js";
import { along, between, moved, phase, stepAt } from "./motion.js";
import { routeStyle, trailLayer, trailOf } from "./walks.js";

/** @typedef {{ from: Square, to: Square, heading?: string, legs?: Leg[], wall?: Square | null }} Footstep */

/** The part of a step that goes on turning. */
const TURN = 0.45;
/** A trail may run this far ahead of its walker, whose body hides it. */
const LEAD = 0.25;

/** Kept from frame to frame while a route grows. @type {Map<RouteName, { puzzle: Puzzle, trail: Trail }>} */
const growing = new Map();

/**
 * A route as far as `position`, in its own pattern and on its own side of the corridor.
 * @param {Puzzle} puzzle Its start is where the route begins.
 * @param {RouteName} name
 * @param {string} moves
 * @param {number} position
 * @returns {Layer}
 */
export function trailSoFar(puzzle, name, moves, position) {
  const kept = growing.get(name);
  const isKept = kept?.puzzle === puzzle && kept.trail.moves === moves;
  const trail = isKept ? kept.trail : trailOf(puzzle, name, moves);
  growing.set(name, { puzzle, trail });
  const count = Math.min(Math.floor(position + LEAD), moves.length);
  return trailLayer(puzzle, [{ name, trail, count }]);
}

/**
 * A walker with its heading, and with its hand on the wall where the steps name one.
 * @param {RouteName} name Gives its colour and its side of the corridor.
 * @param {{ start: Square, heading: string }} outset
 * @param {Footstep[]} steps
 * @param {number} position
 * @returns {Layer}
 */
export function walker(name, { start, heading }, steps, position) {
  const { index, done } = stepAt(Math.min(position, steps.length));
  const { aside } = routeStyle(name);
  const outset = { from: moved(start, OFFSETS[heading], -1), to: start };
  /** @type {Footstep[]} */
  const [last, step] = [steps[index - 1] ?? outset, steps[index] ?? outset];
  const angle = angleOf(last) + turnBetween(last, step, aside) * phase(done, 0, TURN);
  const ahead = { x: Math.cos(angle), y: Math.sin(angle) };
  const middle = centreOf(along(step, done));
  const at = moved(middle, { x: -ahead.y, y: ahead.x }, aside * 0.8);

  return (frame) => {
    const colour = frame.palette[name];
    if (step.wall && frame.detailed) {
      const grip = between(gripOn(last.wall ?? step.wall, at), gripOn(step.wall, at), done);
      drawArm(frame, at, grip, colour);
    }
    drawBody(frame, at, ahead, colour);
  };
}

/** @param {Footstep} step */
function angleOf({ from, to, legs, heading = legs?.[0].heading }) {
  const { x, y } = heading ? OFFSETS[heading] : moved(to, from, -1);
  return Math.atan2(y, x);
}

/** A walker turns back away from its wall. @param {Footstep} last @param {Footstep} step @param {number} aside */
function turnBetween(last, step, aside) {
  const eighths = Math.round((angleOf(step) - angleOf(last)) / (Math.PI / 4)) & 7;
  return ([0, 1, 2, 3, aside < 0 ? 4 : -4, -3, -2, -1][eighths] * Math.PI) / 4;
}

/** The nearest point that is well on the hedge. @param {Square} wall @param {Square} from */
const gripOn = (wall, from) => ({
  x: clamp(from.x, wall.x + 0.26, wall.x + 0.74),
  y: clamp(from.y, wall.y + 0.24, wall.y + 0.72),
});

/** @param {Frame} frame @param {Square} from @param {Square} grip @param {string} colour */
function drawArm(frame, from, grip, colour) {
  segment(frame, from, grip, 0.15, frame.palette["on-marker"]);
  disc(frame, grip, 0.14, frame.palette["on-marker"]);
  segment(frame, from, grip, 0.08, colour);
  disc(frame, grip, 0.105, colour);
}

/** @param {Frame} frame @param {Square} at @param {Square} ahead @param {string} colour */
function drawBody(frame, at, ahead, colour) {
  const radius = Math.max(0.24, 6 * frame.pixel);
  const light = frame.palette["on-marker"];
  disc(frame, at, radius * 1.16, light);
  disc(frame, at, radius, colour);
  const tip = moved(at, ahead, radius * 0.46);
  for (const side of [-0.46, 0.46]) {
    const wing = moved(
      moved(at, ahead, -radius * 0.16),
      { x: -ahead.y, y: ahead.x },
      side * radius,
    );
    segment(frame, tip, wing, radius * 0.26, light);
  }
}
