/** @import { Answer, Difference, Example, Puzzle, Findings } from "../model/types.js" */
import { useMemo, useState } from "preact/hooks";
import { ruleSetOf, sceneOf } from "../rules/index.js";
import { Picture } from "../ui/controls/Picture.jsx";
import { errorText, joined, say } from "../words/say.js";
import "./report.css";

const SIZE = { width: 400, height: 220 };
const ROWS_AT_A_TIME = 50;

/** @typedef {(puzzles: Puzzle[], index: number) => void} OnBoards Opens them, at the one that fails. */

/** @param {{ puzzles: Puzzle[], verdict: Findings, example?: Example, right?: Answer, onBoards: OnBoards }} props */
export function Verdict({ puzzles, verdict, example, right, onBoards }) {
  const { differences, mistakes, complaint } = verdict;
  if (differences.length === 0) {
    return (
      <p class={complaint ? "problem" : "done"} role="status">
        {complaint ? errorText(complaint) : say("verdict.right", { count: puzzles.length })}
      </p>
    );
  }
  return (
    <section class="verdict" aria-label={say("verdict.title")}>
      <div role="status">
        <Mistakes mistakes={mistakes} />
        {mistakes.length === 0 && <h3>{say("verdict.unknown")}</h3>}
      </div>
      {example && <Answers example={example} onBoards={onBoards} />}
      {example && right && <Routes example={example} right={right} />}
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
 * @param {{ example: Example, answered?: boolean, onBoards: OnBoards }} props `answered` is false if
 *   the program never got as far as an answer.
 */
export function Answers({ example: { puzzles, expected, given }, answered = true, onBoards }) {
  const last = puzzles.length - 1;
  return (
    <p class="answers">
      {answered && (
        <b class="problem">{given ? say("verdict.wrong", { given }) : say("verdict.noAnswer")}</b>
      )}
      <b class="done">{say("verdict.expectedIs", { expected })}</b>
      <span>
        {say(last > 0 ? "verdict.smallestAfter" : "verdict.smallest")}{" "}
        <button type="button" class="link" onClick={() => onBoards(puzzles, last)}>
          {say(last > 0 ? "verdict.openAll" : "verdict.open")}
        </button>
      </span>
    </p>
  );
}

/** The right route, and beside it the wrong one where a known mistake tells what that is. @param {{ example: Example, right: Answer }} props */
export function Routes({ example: { puzzles, wrong }, right }) {
  const last = puzzles.length - 1;
  // A wrong walker may step off the board.
  const room = ruleSetOf(puzzles[last]).walks ? 0.6 : 0;
  const [firstScene, wrongScene, rightScene] = useMemo(
    () => [
      last > 0 && sceneOf(puzzles[0]),
      wrong && sceneOf(wrong.puzzle, wrong),
      sceneOf(puzzles[last], right),
    ],
    [right],
  );
  /** @param {typeof wrongScene | false} scene @param {string} caption */
  const figure = (scene, caption) =>
    scene && (
      <figure>
        <Picture scene={scene} size={SIZE} room={room} />
        <figcaption class="hint">{caption}</figcaption>
      </figure>
    );
  return (
    <div class="figures">
      {figure(firstScene, say("verdict.first", { count: last + 1 }))}
      {figure(wrongScene, say("verdict.wrongRoute"))}
      {figure(rightScene, say("verdict.rightRoute"))}
    </div>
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
                {given}{" "}
                {kind !== "wrong" && (
                  <span class="hint">
                    {kind === "not-a-number" && /\p{L}/u.test(expected)
                      ? say("verdict.not-an-answer")
                      : say(`verdict.${kind}`)}
                  </span>
                )}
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
