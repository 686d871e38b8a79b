/** @import { Figures } from "../model/types.js" */

import { useApp } from "../ui/context.js";
import { useResult } from "../ui/controls/useResult.js";
import { useWorker } from "../ui/controls/useWorker.js";
import { errorText, figure, say } from "../words/say.js";
import { usePlayback } from "./playback.js";
import { sideName } from "./sentences.js";

/** Every search's figures for the board on show. */
export function Comparison() {
  const app = useApp();
  const playback = usePlayback();
  const { sides } = playback.place.value;
  const { puzzle, answer } = app.solving.shown.value;
  const { costs } = app.engine.rules[puzzle.rules];
  const searches = playback.searches.value.flatMap((search) => {
    const shown = sides.filter((side) => side.search === search);
    return shown.length > 0 ? shown : [{ search, choices: {} }];
  });
  const worker = useWorker();
  const measure = () =>
    worker.run((service) =>
      Promise.all(
        searches.map(({ search, choices }) => service.measureSearch(puzzle, search, choices)),
      ),
    );
  const { value, stale, error } = useResult(measure, [puzzle, JSON.stringify(searches)]);
  const rows = value ?? stale;
  const { outcome, count, moves } = answer?.routes.shortest ?? {};
  const best = outcome === "solved" ? (costs ? count : moves?.length) : undefined;
  return (
    <section class="in-sheet">
      <table class="comparison" aria-label={say("compare.title")} aria-busy={!value && !error}>
        <thead>
          <tr>
            <th scope="col">{say("learn.search")}</th>
            <th scope="col">{say("compare.expanded")}</th>
            <th scope="col">{say("compare.frontier")}</th>
            <th scope="col">{say(costs ? "terrain.tally" : "compare.moves")}</th>
          </tr>
        </thead>
        <tbody>
          {searches.map((side, row) => (
            <tr key={row} class={sides.includes(side) ? "shown" : ""}>
              <th scope="row">{sideName(side)}</th>
              {cellsOf(rows?.[row], best).map((text) => (
                <td>{text}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {error ? (
        <p class="problem">{say("learn.failed", { reason: errorText(error) })}</p>
      ) : (
        <p class="about">{say("compare.about")}</p>
      )}
    </section>
  );
}

/** @param {Figures | undefined} figures @param {number} [best] */
function cellsOf(figures, best) {
  if (!figures) return ["…", "…", "…"];
  const { expanded, largestFrontier, cost, capped } = figures;
  if (capped) {
    const counts = [expanded, largestFrontier].map((count) => say("compare.atLeast", { count }));
    return [...counts, say("compare.capped")];
  }
  return [figure(expanded), figure(largestFrontier), verdictOn(cost, best)];
}

/** @param {number | null} count @param {number} [best] */
function verdictOn(count, best) {
  if (!count) return say("compare.none");
  if (!best) return figure(count);
  return count > best
    ? say("compare.longer", { count, extra: count - best })
    : say("compare.shortest", { count });
}
