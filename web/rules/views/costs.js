/** @import { RouteView } from "./types.js" */
import { say } from "../../words/say.js";
import { walking } from "../walking.js";
import { compass } from "./compass.js";

/** The cheapest route, move by move, with what each move costs. @type {RouteView} */
export const costsView = {
  title: () => say("terrain.tally"),
  sequence({ puzzle, answer, quick }) {
    if (!answer) return say("learn.noRouteYet");
    const { moves } = answer.routes.shortest;
    if (!moves) return say("learn.noRoute");
    const steps = quick.replay(puzzle, moves);
    const totals = [0];
    for (const { cost } of steps) totals.push(totals[totals.length - 1] + cost);
    /** @param {number} number */
    const sentence = (number) =>
      say("terrain.step", {
        move: say("terrain.move", { number }),
        heading: compass(moves[number - 1]),
        square: steps[number - 1].to,
        cost: steps[number - 1].cost,
        total: totals[number],
      });
    return {
      length: steps.length,
      pace: Math.max(2, Math.sqrt(steps.length) / 2),
      layers: (position) => walking.gameLayers(puzzle, moves, steps, position, moves[0]),
      figure: (step) => ({ moves: { shortest: moves.slice(0, step) } }),
      captions: (number) => [{ text: number > 0 ? sentence(number) : say("terrain.start") }],
    };
  },
};
