/** @import { Rules, Step, Textbook } from "../../model/types.js" */
import { say } from "../../words/say.js";

/** @param {string} heading */
export const compass = (heading) =>
  say(`compass.${/** @type {"W" | "N" | "E" | "S"} */ (heading)}`);

/** @param {Rules} rules @param {number} number @param {string} heading @param {Step} step */
export function throwSentence(rules, number, heading, { landing, to, broken }) {
  const move = { move: say(`${rules}.move`, { number }), heading: compass(heading) };
  if (landing !== "rests") return say(`throw.${landing}`, move);
  return say(broken ? "throw.breaks" : "throw.rests", { ...move, square: broken ?? to });
}

/** @param {Textbook["events"][number]} event @param {number} number Of the throw taken back. */
export function retreatSentence({ act, best }, number) {
  if (act === "atLimit" || act === "exhausted") return say(`search.${act}`, { number });
  return say("search.cannotImprove", { number, best: best ?? 0 });
}

/** @param {Textbook} textbook */
export function searchEnding({ events, whole }) {
  if (!whole) return say("search.capped", { count: events.length });
  const count = events.at(-1)?.best;
  return count
    ? say("search.best", { throws: say("curling.count", { count }) })
    : say("search.none");
}

/** @param {Textbook} textbook @param {{ positions: number }} [now] */
export const tallySentence = ({ tally }, { positions } = { positions: 0 }) =>
  say(tally.finished ? "search.tally" : "search.tallyOver", { positions, total: tally.positions });
