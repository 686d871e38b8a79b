/** @import { Answer, Difference, Example, Puzzle, Findings } from "../../model/types.js" */
import { useMemo, useState } from "preact/hooks";
import { solvedScene } from "../../canvas/scene.js";
import { ROUTE_NAMES } from "../../model/types.js";
import { counted, figure } from "../../model/words.js";
import { useApp } from "../app.js";
import { Picture } from "../controls/Picture.jsx";

const SIZE = { width: 400, height: 220 };
const ROWS_AT_A_TIME = 50;

/** @param {{ puzzles: Puzzle[], verdict: Findings, example?: Example, right?: Answer }} props */
export function Verdict({ puzzles, verdict: { differences, mistakes }, example, right }) {
  if (differences.length === 0) {
    return (
      <p class="done" role="status">
        No difference on {counted(puzzles.length, "board")}.
      </p>
    );
  }
  return (
    <section class="verdict" aria-label="Verdict">
      <div role="status">
        {mistakes.map(({ title, cause, fix }, index) => (
          <div key={title.message}>
            <h3>
              {index === 0 ? "Likely mistake" : "Or"}: {title.message}
            </h3>
            <p>
              {cause.message} {fix.message}
            </p>
          </div>
        ))}
        {mistakes.length === 0 && <h3>No known mistake fits this output.</h3>}
      </div>
      {example && right && <Comparison example={example} right={right} />}
      <Differences puzzles={puzzles} differences={differences} />
    </section>
  );
}

/** Opens one of the boards, with every route on show. */
function useOpener() {
  const app = useApp();
  /** @param {Puzzle[]} puzzles @param {number} index */
  return (puzzles, index) => {
    app.hiddenRoutes.value = [];
    app.open(puzzles, { index });
  };
}

/** @param {{ example: Example, right: Answer }} props */
function Comparison({ example: { puzzles, expected, given, wrong }, right }) {
  const open = useOpener();
  const last = puzzles.length - 1;
  // A wrong walker may step off the board.
  const room = puzzles[last].rules === "maze" ? 0.6 : 0;
  const [wrongScene, rightScene] = useMemo(
    () => [
      solvedScene(wrong?.puzzle ?? puzzles[last], wrong, ROUTE_NAMES),
      solvedScene(puzzles[last], right, ROUTE_NAMES),
    ],
    [right],
  );
  return (
    <>
      <div class="pair">
        <figure>
          <Picture scene={wrongScene} size={SIZE} room={room} />
          <figcaption class="problem">Wrong: {given || "no answer"}</figcaption>
        </figure>
        <figure>
          <Picture scene={rightScene} size={SIZE} room={room} />
          <figcaption class="done">Right: {expected}</figcaption>
        </figure>
      </div>
      <p class="row">
        The smallest board that shows it{last > 0 && ", when it follows another"}.
        <button type="button" class="link" onClick={() => open(puzzles, last)}>
          Open it
        </button>
      </p>
    </>
  );
}

/** @param {{ puzzles: Puzzle[], differences: Difference[] }} props */
function Differences({ puzzles, differences }) {
  const open = useOpener();
  const [rows, setRows] = useState(ROWS_AT_A_TIME);
  return (
    <>
      <table>
        <thead>
          <tr>
            <th>{counted(differences.length, "difference")}</th>
            <th>Expected</th>
            <th>Given</th>
          </tr>
        </thead>
        <tbody>
          {differences.slice(0, rows).map(({ board, kind, expected, given }) => (
            <tr key={board}>
              <td>
                {kind === "extra" ? (
                  "After the last board"
                ) : (
                  <button type="button" class="link" onClick={() => open(puzzles, board - 1)}>
                    Board {figure(board)}
                  </button>
                )}
              </td>
              <td>{expected}</td>
              <td>
                {given}{" "}
                {kind !== "wrong" && <span class="hint">({kind.replaceAll("-", " ")})</span>}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {rows < differences.length && (
        <button type="button" onClick={() => setRows(rows + ROWS_AT_A_TIME)}>
          Show more
        </button>
      )}
    </>
  );
}
