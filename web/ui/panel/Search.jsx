/** @import { Solved } from "../../engine/solving.js" */

import { sentence } from "../../model/words.js";
import { useApp } from "../app.js";
import { bounds, solutionsSentence } from "../wording/puzzles.js";

/** How the search is going, and what it has found besides the answer. */
export function Search() {
  const { solving, showsBeyondLimit } = useApp();
  const solved = solving.shown.value;
  const { beyond, progress, cancelled, failure } = solved;
  return (
    <div class="search spread">
      <p class={failure ? "problem" : "hint"}>{report(solved)}</p>
      {progress && !cancelled && (
        <button type="button" onClick={() => solving.cancel()}>
          Cancel
        </button>
      )}
      {(cancelled || failure) && (
        <button type="button" onClick={() => solving.solve()}>
          Search again
        </button>
      )}
      {beyond?.routes.shortest.moves && (
        <button type="button" onClick={() => (showsBeyondLimit.value = !showsBeyondLimit.value)}>
          {showsBeyondLimit.value ? "Hide it" : "Show it"}
        </button>
      )}
    </div>
  );
}

/** @param {Solved} solved */
function report({ puzzle, solutions, progress, cancelled, failure }) {
  if (failure) return sentence(`The solver failed: ${failure}`);
  if (progress) return `${cancelled ? "Stopped" : "Searching"}: ${bounds(progress)}.`;
  return solutions ? solutionsSentence(puzzle.rules, solutions) : "";
}
