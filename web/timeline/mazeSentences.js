/** @import { Hand, Walk, Wave } from "../model/types.js" */

import { counted, figure } from "../model/words.js";
import { COMPASS } from "./throwSentences.js";

/** @param {Hand} hand @param {Walk} walk @param {number} step */
export function walkSentence(hand, { outcome, length, firstHeading, paces }, step) {
  if (outcome === "impossible") return "Walls all round, so there is no way to go.";
  if (step === 0) return `Start facing ${COMPASS[firstHeading]}.`;
  const ending =
    outcome === "solved"
      ? `At the goal, after ${counted(length + 1, "square")}.`
      : "From here the walk repeats for ever.";
  if (step > length) return ending;
  if (step === paces.length && step < length) {
    return `The recording ends here; the walk has ${figure(length)} steps.`;
  }
  const other = hand === "left" ? "right" : "left";
  const reason = {
    towardHand: `Open on the ${hand}, so turn ${hand}.`,
    ahead: `Wall on the ${hand}, so go ahead.`,
    awayFromHand: `Walls on the ${hand} and ahead, so turn ${other}.`,
    back: "A dead end, so turn back.",
    seeksWall: "No wall to hold yet, so go north.",
  }[paces[step - 1].reason];
  return step === length ? `${reason} ${ending}` : reason;
}

/** @param {Wave} wave @param {number} step */
export function waveSentence({ rings, wayBack }, step) {
  const farthest = rings.length - 1;
  const away = `${counted(step, "move")} from the start`;
  if (step === farthest && !wayBack) {
    return `The wave ends ${away} and has not met the goal, so there is no route.`;
  }
  if (step === 0) return "The wave begins at the start, at distance 0.";
  if (step < farthest) return `The wave spreads to ${counted(rings[step], "new square")}, ${away}.`;
  if (step === farthest) return `The wave meets the goal ${away}, so no route is shorter.`;
  const left = 2 * farthest - step;
  if (left > 0)
    return `Trace the route back: from ${figure(left + 1)} to a neighbour marked ${figure(left)}.`;
  return `Back at the start: the shortest route has ${counted(farthest, "move")}, so ${counted(farthest + 1, "square")}.`;
}

/** @param {number[]} squares How many were visited never, once, twice… @param {number} step */
export function visitsSentence(squares, step) {
  if (step === 0) return "No visits counted yet.";
  const parts = squares.slice(1, step + 1).flatMap((exactly, index) => {
    const more = index + 1 === step ? squares.slice(step + 1).reduce((a, b) => a + b, 0) : 0;
    const times = ["once", "twice"][index] ?? `${index + 1} times`;
    return exactly + more
      ? { count: exactly + more, times: more ? `${times} or more` : times }
      : [];
  });
  const told = parts.map(({ count, times }, index) =>
    index === 0 ? `${counted(count, "square")} visited ${times}` : `${figure(count)} ${times}`,
  );
  return `${told.join(", ")}.`;
}
