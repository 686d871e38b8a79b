/** @import { Solved } from "../engine/solving.js" */

import { ruleSetOf } from "../rules/index.js";
import { bounds, outcomeSentence, solutionsSentence } from "../rules/sentences.js";
import { useApp } from "../ui/context.js";
import { errorText, joined, say } from "../words/say.js";
import { RefinerLine, StepButtons, stopSentence } from "./analysis/lines.jsx";
import { refinementSentence } from "./analysis/sentences.js";
import { useDraw } from "./draw.js";
import { outOfReachSentence } from "./outOfReach.js";

/** Why a route has no count, how the search is going, and what it has found besides the answer. */
export function Search() {
  const app = useApp();
  const { solving, showsBeyondLimit } = app;
  const { authoring } = useDraw();
  const solved = solving.shown.value;
  const { beyond, progress, cancelled, failure } = solved;
  const aim = authoring.refiner.working.value;
  if (aim) return <RefinerLine aim={aim} />;
  const stop = authoring.stepper.stop.value;
  const refined = authoring.refined.value;
  const changed = Boolean(refined?.found.squares.length);
  const news = refined && refinementSentence(refined.aim, refined.found);
  // A tool that changed nothing has not outdated what the search says.
  const known = changed ? [] : [...reasons(solved), outOfReachSentence(app), report(solved)];
  return (
    <div class="search">
      <p
        class={failure ? "problem" : changed && !stop ? "done" : "hint"}
        aria-live={stop ? "polite" : "off"}
      >
        {stop ? stopSentence(stop) : joined([news, ...known])}{" "}
        {Boolean(cancelled || failure) && (
          <button type="button" class="link" onClick={() => solving.solve()}>
            {say("draw.searchAgain")}
          </button>
        )}
      </p>
      {/* It stays after a click, so that a second one lands on nothing else. */}
      {progress && (
        <button type="button" aria-disabled={cancelled} onClick={() => solving.cancel()}>
          {say("page.cancel")}
        </button>
      )}
      {!beyond && (solved.solutions?.count ?? 0) > 1 && <StepButtons />}
      {beyond?.routes.shortest.moves && (
        <button type="button" onClick={() => (showsBeyondLimit.value = !showsBeyondLimit.value)}>
          {say(showsBeyondLimit.value ? "draw.hideBeyond" : "draw.showBeyond")}
        </button>
      )}
    </div>
  );
}

/** @param {Solved} solved */
function reasons({ puzzle, answer, beyond }) {
  const sentences = ruleSetOf(puzzle).routes.map((name) => {
    const route = answer?.routes[name];
    return route && outcomeSentence(puzzle, name, route, beyond?.routes.shortest);
  });
  return new Set(sentences.filter(Boolean));
}

/** @param {Solved} solved */
function report({ puzzle, solutions, progress, cancelled, failure }) {
  if (failure) return say("draw.solverFailed", { reason: errorText(failure) });
  if (progress)
    return say(cancelled ? "draw.stopped" : "draw.searching", { bounds: bounds(progress) });
  return solutions ? solutionsSentence(puzzle.rules, solutions) : "";
}
