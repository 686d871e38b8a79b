/** @import { Step, Tally, Textbook } from "../model/types.js" */
import { counted, figure } from "../model/words.js";

/** @type {Record<string, string>} */
export const COMPASS = { W: "west", N: "north", E: "east", S: "south" };

/** @param {string} noun "Throw" or "Slide". @param {number} number @param {string} heading @param {Step} step */
export function throwSentence(noun, number, heading, { landing, to, broken }) {
  const result = {
    refused: "not allowed, since the stone touches a block",
    rests: broken
      ? `the stone breaks the block at ${broken.x},${broken.y}`
      : `the stone stops at ${to.x},${to.y}`,
    arrives: "the stone reaches the goal",
    fallsOff: "the stone leaves the board",
  }[landing];
  return `${noun} ${figure(number)}, ${COMPASS[heading]}: ${result}.`;
}

/** @param {Textbook["events"][number]} event @param {number} number Of the throw taken back. */
export function retreatSentence({ act, best }, number) {
  const undo = `so take back throw ${figure(number)} and restore its block.`;
  if (act === "atLimit") return `That is the limit, ${undo}`;
  return act === "exhausted"
    ? `All four ways are tried, ${undo}`
    : `Nothing here can beat ${best}, ${undo}`;
}

/** @param {Textbook} textbook */
export function searchEnding({ events, whole }) {
  if (!whole)
    return `The recording is capped at ${figure(events.length)} steps; the search goes on.`;
  const best = events.at(-1)?.best;
  return best
    ? `Nothing is left to try: the best is ${counted(best, "throw")}.`
    : "Nothing is left to try, and no route was found.";
}

/** @param {Textbook} textbook @param {{ positions: number, best: number | null }} [now] */
export function tallySentence({ tally, own }, { positions, best } = { positions: 0, best: null }) {
  const total = (/** @type {Tally} */ { positions, finished }) =>
    `${finished ? "" : "over "}${figure(positions)}`;
  const found = best ? ` Best so far: ${counted(best, "throw")}.` : "";
  return `Positions searched: ${figure(positions)} of ${total(tally)}. Cornice needs ${total(own)}.${found}`;
}
