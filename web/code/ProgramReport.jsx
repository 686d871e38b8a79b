/** @import { Remark } from "./languages/language.js" */
/** @import { Failure } from "../model/types.js" */
/** @import { Report } from "./checker.js" */
/** @import { OnBoards } from "./Verdict.jsx" */
import { useEffect, useRef } from "preact/hooks";
import { errorText, say } from "../words/say.js";
import { remarkText } from "./remarks.js";
import { Comparison, Mistakes } from "./Verdict.jsx";

/** The later ones mostly follow from these. */
const MOST_DIAGNOSTICS = 8;

/** @typedef {(line: number) => void} OnLine */

/** @param {{ report: Report, onLine: OnLine, onBoards: OnBoards }} props */
export function ProgramReport({ report, onLine, onBoards }) {
  const { step, run, expected = "", diagnostics = [] } = report;
  // A program that is right here still fails on the judge with one of these.
  const fatal = step ? diagnostics.filter(({ kind }) => kind === "freopen") : [];
  const others = diagnostics.filter((diagnostic) => !fatal.includes(diagnostic));
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    const typing = document.activeElement instanceof HTMLTextAreaElement;
    if (!typing) element.current?.scrollIntoView({ block: "nearest" });
  }, [report]);
  return (
    <section ref={element} class="verdict" aria-label={say("verdict.title")}>
      {fatal.length > 0 && <Diagnostics diagnostics={fatal} onLine={onLine} />}
      {!step && !run && (
        <div role="status">
          <h3>{say("program.notCompiled")}</h3>
        </div>
      )}
      {run && (
        <div class="pair">
          <Printed label={say("run.output")} text={run.output} />
          <Printed label={say("run.expected")} text={expected} />
          {run.errors && <Printed label={say("run.errors")} text={run.errors} />}
        </div>
      )}
      {step?.failure && <Failed failure={step.failure} onLine={onLine} onBoards={onBoards} />}
      {step && !step.failure && (
        <div role="status">
          {step.boardsPassed > 0 && (
            <p class="done">{say("program.passed", { count: step.boardsPassed })}</p>
          )}
          {step.boardsSkipped > 0 && <p>{say("program.skipped", { count: step.boardsSkipped })}</p>}
        </div>
      )}
      {others.length > 0 && <Diagnostics diagnostics={others} onLine={onLine} />}
    </section>
  );
}

/** @param {{ failure: Failure, onLine: OnLine, onBoards: OnBoards }} props */
function Failed({ failure, onLine, onBoards }) {
  const { ending, summary, line, mistakes, clues, example, right, input, output } = failure;
  return (
    <>
      <div role="status">
        <div class="row">
          <h3>{errorText(summary)}</h3>
          {Boolean(line) && (
            <button type="button" class="link" onClick={() => onLine(Number(line))}>
              {say("program.showLine", { number: String(line) })}
            </button>
          )}
        </div>
        <Mistakes mistakes={mistakes} />
        {clues.map(errorText).map((clue) => (
          <p key={clue}>{say("program.clue", { clue })}</p>
        ))}
      </div>
      <Comparison
        example={example}
        right={right}
        onBoards={onBoards}
        answered={ending === "exited" && example.given !== example.expected}
      />
      <details>
        <summary>{say("program.input")}</summary>
        <div class="pair">
          <Printed label={say("check.input")} text={input} />
          <Printed label={say("check.output")} text={output} />
        </div>
      </details>
    </>
  );
}

/** @param {{ label: string, text: string }} props */
const Printed = ({ label, text }) => (
  <label>
    {label}
    <textarea
      readOnly
      wrap="off"
      rows={Math.min(text.split("\n").length, 12)}
      value={text}
      onFocus={(event) => event.currentTarget.select()}
    />
  </label>
);

/** @param {{ diagnostics: Remark[], onLine: OnLine }} props */
function Diagnostics({ diagnostics, onLine }) {
  const errors = diagnostics.filter(({ severity }) => severity === "error");
  return (
    <ul class="diagnostics" aria-label={say("program.messages")}>
      {(errors.length > 0 ? errors : diagnostics)
        .slice(0, MOST_DIAGNOSTICS)
        .map(({ severity, line, text, kind, args }, index) => (
          <li key={index}>
            {line && (
              <button type="button" class="link" onClick={() => onLine(line)}>
                {say("program.line", { number: String(line) })}
              </button>
            )}
            <p>
              <b class={severity === "error" || kind ? "problem" : "hint"}>
                {say(`program.${severity}`)}
              </b>{" "}
              {kind ? remarkText({ severity, kind, args }) : <code lang="en">{text}</code>}
            </p>
          </li>
        ))}
    </ul>
  );
}
