/** @import { Layer, Scene } from "../canvas/frame.js" */
/** @import { Square } from "../model/types.js" */
/** @import { Game } from "./game.js" */
import { centreOf, disc, segment } from "../canvas/frame.js";
import { refusal } from "../canvas/glide.js";
import { moved } from "../canvas/motion.js";
import { isWall } from "../model/edits.js";
import { OFFSETS } from "../model/squares.js";
import { ruleSetOf } from "../rules/index.js";

/** The board with the player's own moves, and nothing of the answer but a hint. @param {Game} game @returns {Scene} */
export function gameScene(game) {
  const puzzle = game.puzzle.value;
  const { moves, steps, position, firstHeading } = game;
  const layers = ruleSetOf(puzzle).gameLayers(
    puzzle,
    moves.value,
    steps.value,
    position.value,
    firstHeading.value,
  );

  const remark = game.remark.value;
  if (remark?.about === "hint" && remark.hint.way) {
    const { x, y } = OFFSETS[remark.hint.way[0]];
    const length = Math.hypot(x, y);
    layers.push(signpost(game.square.value, { x: x / length, y: y / length }));
  } else if (remark?.about === "refusal") {
    const obstacle = moved(game.square.value, OFFSETS[remark.move], 1);
    if (isWall(puzzle, obstacle)) layers.push(refusal(obstacle));
  }
  return { board: puzzle, layers };
}

/** An arrow beside the player. @param {Square} square @param {Square} along @returns {Layer} */
const signpost = (square, along) => (frame) => {
  const radius = Math.max(0.28, 9 * frame.pixel);
  const at = moved(centreOf(square), along, 0.45 + radius);
  const light = frame.palette["on-marker"];
  disc(frame, at, radius * 1.14, light);
  disc(frame, at, radius, frame.palette.right);
  const tip = moved(at, along, radius * 0.55);
  segment(frame, moved(at, along, -radius * 0.55), tip, radius * 0.22, light);
  for (const side of [-0.45, 0.45]) {
    segment(
      frame,
      moved(at, { x: -along.y, y: along.x }, side * radius),
      tip,
      radius * 0.22,
      light,
    );
  }
};
