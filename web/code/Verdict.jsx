/** @import { Answer, Difference, Example, Puzzle, Findings } from "../model/types.js" */
import { useMemo, useState } from "preact/hooks";
import { ruleSetOf, sceneOf } from "../rules/index.js";
import { Picture } from "../ui/controls/Picture.jsx";
import { errorText, joined, say } from "../words/say.js";

const SIZE = { width: 400, height: 220 };
const ROWS_AT_A_TIME = 50;

/** @typedef {(puzzles: Puzzle[], index: number) => void} OnBoards Opens them, at the one that fails. */

/** @param {{ puzzles: Puzzle[], verdict: Findings, example?: Example, right?: Answer, onBoards: OnBoards }} props */
export function Verdict({ puzzles, verdict: { differences, mistakes }, example, right, onBoards }) {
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
        <Mistakes mistakes={mistakes} />
        {mistakes.length === 0 && <h3>{say("verdict.unknown")}</h3>}
      </div>
      {example && right && <Comparison example={example} right={right} onBoards={onBoards} />}
      <Differences puzzles={puzzles} differences={differences} onBoards={onBoards} />
    </section>
  );
}

/** @param {{ mistakes: Findings["mistakes"] }} props */
export const Mistakes = ({ mistakes }) =>
  mistakes.map(({ title, cause, fix }, index) => (
    <div key={title.code}>
      <h3>{say(index === 0 ? "verdict.likely" : "verdict.or", { title: errorText(title) })}</h3>
      <p>{joined([errorText(cause), errorText(fix)])}</p>
    </div>
  ));

/**
 * The right route, and beside it the wrong one where a known mistake tells what that is.
 * @param {{ example: Example, right: Answer, answered?: boolean, onBoards: OnBoards }} props `answered` is false if the
 *   program never got as far as an answer.
 */
export function Comparison({
  example: { puzzles, expected, given, wrong },
  right,
  answered = true,
  onBoards,
}) {
  const last = puzzles.length - 1;
  // A wrong walker may step off the board.
  const room = ruleSetOf(puzzles[last]).walks ? 0.6 : 0;
  const [firstScene, wrongScene, rightScene] = useMemo(
    () => [
      sceneOf(puzzles[0]),
      wrong && sceneOf(wrong.puzzle, wrong),
      sceneOf(puzzles[last], right),
    ],
    [right],
  );
  const wrongWords = answered && (
    <span class="problem">{given ? say("verdict.wrong", { given }) : say("verdict.noAnswer")}</span>
  );
  return (
    <>
      <div class="figures">
        {last > 0 && (
          <figure>
            <Picture scene={firstScene} size={SIZE} room={room} />
            <figcaption class="hint">{say("verdict.first", { count: last + 1 })}</figcaption>
          </figure>
        )}
        {wrongScene && (
          <figure>
            <Picture scene={wrongScene} size={SIZE} room={room} />
            <figcaption>{wrongWords}</figcaption>
          </figure>
        )}
        <figure>
          <Picture scene={rightScene} size={SIZE} room={room} />
          <figcaption>
            {!wrongScene && wrongWords}
            <span class="done">{say("verdict.expectedIs", { expected })}</span>
          </figcaption>
        </figure>
      </div>
      <p class="row">
        {say(last > 0 ? "verdict.smallestAfter" : "verdict.smallest")}
        <button type="button" class="link" onClick={() => onBoards(puzzles, last)}>
          {say(last > 0 ? "verdict.openAll" : "verdict.open")}
        </button>
      </p>
    </>
  );
}

/** @param {{ puzzles: Puzzle[], differences: Difference[], onBoards: OnBoards }} props */
function Differences({ puzzles, differences, onBoards }) {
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
                  <button type="button" class="link" onClick={() => onBoards(puzzles, board - 1)}>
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
