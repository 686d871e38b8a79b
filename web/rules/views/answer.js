/** @import { Rules, Step } from "../../model/types.js" */
/** @import { RouteView } from "./types.js" */
import { gameLayers } from "../../canvas/glide.js";
import { say } from "../../words/say.js";
import { compass } from "./compass.js";

/** A sliding stone's best route, move by move. @param {Rules} rules @returns {RouteView} */
export const answerView = (rules) => ({
  title: () => say(`${rules}.tally`),
  sequence({ puzzle, answer }) {
    if (!answer) return say("learn.noRouteYet");
    const { steps, routes } = answer;
    const { moves } = routes.shortest;
    if (!moves) return say("learn.noRoute");
    return {
      length: steps.length,
      pace: 0.9,
      layers: (position) => gameLayers(puzzle, steps, position),
      figure: (step) => ({ moves: { shortest: moves.slice(0, step) } }),
      captions: (step) => [{ text: throwSentence(rules, step, moves[step - 1], steps[step - 1]) }],
    };
  },
});

/** @param {Rules} rules @param {number} number @param {string} heading @param {Step} [step] */
function throwSentence(rules, number, heading, step) {
  if (!step) return say("throw.start");
  const { landing, to, broken } = step;
  const move = { move: say(`${rules}.move`, { number }), heading: compass(heading) };
  if (landing === "arrives") return say("throw.arrives", move);
  return say(broken ? "throw.breaks" : "throw.rests", { ...move, square: broken ?? to });
}
