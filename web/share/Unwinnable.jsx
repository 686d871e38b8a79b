/** @import { Remote } from "comlink" */
/** @import { Service } from "../engine/worker.js" */
/** @import { Puzzle } from "../model/types.js" */

import { useResult } from "../ui/controls/useResult.js";
import { useWorker } from "../ui/controls/useWorker.js";
import { figure, joined, listed, say } from "../words/say.js";

const SECONDS_A_BOARD = 1;
const MOST_MS = 10_000;
const MOST_NAMED = 8;

/** Warns of the boards that cannot be won, and of those that are too hard to tell. @param {{ puzzles: Puzzle[] }} props */
export function Unwinnable({ puzzles }) {
  const worker = useWorker();
  const { value } = useResult(
    () => worker.run((service) => doubtsAbout(puzzles, service)),
    [puzzles.length, puzzles.length === 1 ? puzzles[0] : puzzles],
  );
  const { lost = [], unknown = [] } = value ?? {};
  /** @param {"lost" | "unknown"} doubt @param {number[]} numbers */
  function warning(doubt, numbers) {
    const count = numbers.length;
    if (count === 0) return "";
    if (puzzles.length === 1) return say(`share.${doubt}`);
    const named = numbers.slice(0, MOST_NAMED).map(figure);
    if (count > MOST_NAMED) named.push(say("share.more", { count: count - MOST_NAMED }));
    return say(`share.${doubt}Boards`, { count, boards: listed(named) });
  }
  return (
    <p class="problem" aria-live="polite">
      {joined([warning("lost", lost), warning("unknown", unknown)]) || null}
    </p>
  );
}

/** The boards' numbers, from 1. @param {Puzzle[]} puzzles @param {Remote<Service>} service */
async function doubtsAbout(puzzles, service) {
  const deadline = performance.now() + MOST_MS;
  const doubts = { lost: /** @type {number[]} */ ([]), unknown: /** @type {number[]} */ ([]) };
  for (const [index, puzzle] of puzzles.entries()) {
    const options = {
      routes: /** @type {["shortest"]} */ (["shortest"]),
      timeLimit: SECONDS_A_BOARD,
    };
    const solution =
      performance.now() < deadline ? await service.solve(puzzle, options) : undefined;
    const { outcome = "stopped", moves } = solution?.routes.shortest ?? {};
    if (!moves) doubts[outcome === "stopped" ? "unknown" : "lost"].push(index + 1);
  }
  return doubts;
}
