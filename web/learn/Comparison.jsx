/** @import { Figures, Puzzle } from "../model/types.js" */

import { useEffect, useState } from "preact/hooks";
import { useApp } from "../ui/context.js";
import { useWorker } from "../ui/controls/useWorker.js";
import { errorText, figure, say } from "../words/say.js";
import { usePlayback } from "./playback.js";
import { SEARCHES } from "./replay.js";

/** Every search's figures for the board on show. */
export function Comparison() {
  const app = useApp();
  const playback = usePlayback();
  const { search, versus } = playback.place.value;
  const searches = playback.searches.value;
  const { puzzle, answer } = app.solving.shown.value;
  const worker = useWorker();
  const [measured, setMeasured] = useState(
    /** @type {{ puzzle?: Puzzle, rows?: Figures[], error?: unknown }} */ ({}),
  );
  useEffect(() => {
    worker
      .run((service) => Promise.all(searches.map((kind) => service.measureSearch(puzzle, kind))))
      .then(
        (rows) => rows && setMeasured({ puzzle, rows }),
        (error) => setMeasured({ puzzle, error }),
      );
  }, [puzzle]);
  const { rows, error } = measured;
  const busy = measured.puzzle !== puzzle;
  const fewest =
    rows?.find(({ moves }, row) => moves && SEARCHES[searches[row]]?.exact)?.moves?.length ??
    (answer?.routes.shortest.outcome === "solved" ? answer.routes.shortest.moves?.length : 0);
  return (
    <section class="in-sheet">
      <table class="comparison" aria-label={say("compare.title")} aria-busy={busy}>
        <thead>
          <tr>
            <th scope="col">{say("learn.search")}</th>
            <th scope="col">{say("compare.expanded")}</th>
            <th scope="col">{say("compare.frontier")}</th>
            <th scope="col">{say("compare.moves")}</th>
          </tr>
        </thead>
        <tbody>
          {searches.map((kind, row) => (
            <tr key={kind} class={kind === search || kind === versus ? "shown" : ""}>
              <th scope="row">{say(`search.${kind}`)}</th>
              {cellsOf(rows?.[row], fewest).map((text) => (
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

/** @param {Figures | undefined} figures @param {number} [fewest] */
function cellsOf(figures, fewest) {
  if (!figures) return ["…", "…", "…"];
  const { expanded, largestFrontier, moves, capped } = figures;
  if (capped) {
    const counts = [expanded, largestFrontier].map((count) => say("compare.atLeast", { count }));
    return [...counts, say("compare.capped")];
  }
  return [figure(expanded), figure(largestFrontier), verdictOn(moves?.length, fewest)];
}

/** @param {number} [count] @param {number} [fewest] */
function verdictOn(count, fewest) {
  if (!count) return say("compare.none");
  if (!fewest) return figure(count);
  return count > fewest
    ? say("compare.longer", { count, extra: count - fewest })
    : say("compare.shortest", { count });
}
