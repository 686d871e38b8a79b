/** @import { Hand, Walk, Wave } from "../../model/types.js" */
import { say } from "../../words/say.js";
import { compass } from "./throwSentences.js";

/** @param {number} count */
const squares = (count) => say("maze.count", { count });
/** @param {number} count */
const moves = (count) => say("maze.moves", { count });

/** @param {Hand} hand @param {Walk} walk @param {number} step */
export function walkSentence(hand, { outcome, length, firstHeading, paces }, step) {
  if (outcome === "impossible") return say("walk.stuck");
  if (step === 0) return say("walk.start", { heading: compass(firstHeading) });
  const ending =
    outcome === "solved"
      ? say("walk.arrives", { squares: squares(length + 1) })
      : say("walk.loops");
  if (step > length) return ending;
  if (step === paces.length && step < length) return say("walk.capped", { count: length });
  const { reason } = paces[step - 1];
  const why = say(
    reason === "back" || reason === "seeksWall" ? `walk.${reason}` : `walk.${hand}.${reason}`,
  );
  return step === length ? `${why} ${ending}` : why;
}

/** @param {Wave} wave @param {number} step */
export function waveSentence({ rings, wayBack }, step) {
  const farthest = rings.length - 1;
  if (step === farthest && !wayBack) return say("wave.ends", { moves: moves(step) });
  if (step === 0) return say("wave.begins");
  if (step < farthest) return say("wave.spreads", { count: rings[step], moves: moves(step) });
  if (step === farthest) return say("wave.meets", { moves: moves(step) });
  const left = 2 * farthest - step;
  if (left > 0) return say("wave.traces", { from: left + 1, to: left });
  return say("wave.traced", { moves: moves(farthest), squares: squares(farthest + 1) });
}

/** @param {number[]} counts How many squares were visited never, once, twice… @param {number} step */
export function visitsSentence(counts, step) {
  if (step === 0) return say("visits.none");
  const visited = counts.slice(step).reduce((sum, count) => sum + count, 0);
  return say("visits.atLeast", { squares: squares(visited), count: step });
}
