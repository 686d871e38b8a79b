/** @import { Answer, Difference, Example, Puzzle, Findings } from "../model/types.js" */
import { useMemo, useState } from "preact/hooks";
import { ruleSetOf, sceneOf } from "../rules/index.js";
import { useApp } from "../ui/context.js";
import { Picture } from "../ui/controls/Picture.jsx";
import { say, told } from "../words/say.js";

const SIZE = { width: 400, height: 220 };
const ROWS_AT_A_TIME = 50;

/** @param {{ puzzles: Puzzle[], verdict: Findings, example?: Example, right?: Answer }} props */
export function Verdict({ puzzles, verdict: { differences, mistakes }, example, right }) {
  if (differences.length === 0) {
    return (
      <p class="done" role="status">
        {say("verdict.right", { count: puzzles.length })}
      </p>
    );
  }
  return (
    <section class="verdict" aria-label={say("verdict.title")}>
      <div role="status">
        {mistakes.map(({ title, cause, fix }, index) => (
          <div key={title.code}>
            <h3>{say(index === 0 ? "verdict.likely" : "verdict.or", { title: told(title) })}</h3>
            <p>
              {told(cause)} {told(fix)}
            </p>
          </div>
        ))}
        {mistakes.length === 0 && <h3>{say("verdict.unknown")}</h3>}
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
    app.hiddenRoutes.value = {};
    app.open(puzzles, { index });
  };
}

/** @param {{ example: Example, right: Answer }} props */
function Comparison({ example: { puzzles, expected, given, wrong }, right }) {
  const open = useOpener();
  const last = puzzles.length - 1;
  // A wrong walker may step off the board.
  const room = ruleSetOf(puzzles[last]).walks ? 0.6 : 0;
  const [wrongScene, rightScene] = useMemo(
    () => [sceneOf(wrong?.puzzle ?? puzzles[last], wrong), sceneOf(puzzles[last], right)],
    [right],
  );
  return (
    <>
      <div class="pair">
        <figure>
          <Picture scene={wrongScene} size={SIZE} room={room} />
          <figcaption class="problem">
            {given ? say("verdict.wrong", { given }) : say("verdict.noAnswer")}
          </figcaption>
        </figure>
        <figure>
          <Picture scene={rightScene} size={SIZE} room={room} />
          <figcaption class="done">{say("verdict.expectedIs", { expected })}</figcaption>
        </figure>
      </div>
      <p class="row">
        {say(last > 0 ? "verdict.smallestAfter" : "verdict.smallest")}
        <button type="button" class="link" onClick={() => open(puzzles, last)}>
          {say("verdict.open")}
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
            <th>{say("verdict.differences", { count: differences.length })}</th>
            <th>{say("verdict.expected")}</th>
            <th>{say("verdict.given")}</th>
          </tr>
        </thead>
        <tbody>
          {differences.slice(0, rows).map(({ board, kind, expected, given }) => (
            <tr key={board}>
              <td>
                {kind === "extra" ? (
                  say("verdict.afterLast")
                ) : (
                  <button type="button" class="link" onClick={() => open(puzzles, board - 1)}>
                    {say("verdict.board", { number: board })}
                  </button>
                )}
              </td>
              <td>{expected}</td>
              <td>
                {given} {kind !== "wrong" && <span class="hint">{say(`verdict.${kind}`)}</span>}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {rows < differences.length && (
        <button type="button" onClick={() => setRows(rows + ROWS_AT_A_TIME)}>
          {say("page.more")}
        </button>
      )}
    </>
  );
}
