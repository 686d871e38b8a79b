/** @import { Diagnostic } from "../compiler/diagnostics.js" */
/** @import { Failure } from "../model/types.js" */
/** @import { Report } from "./programCheck.js" */
import { useEffect, useRef } from "preact/hooks";
import { say, told } from "../words/say.js";
import { Comparison, Mistakes } from "./Verdict.jsx";

/** The later ones mostly follow from these. */
const MOST_DIAGNOSTICS = 8;

/** @typedef {(line: number) => void} OnLine */

/** @param {{ report: Report, onLine: OnLine }} props */
export function ProgramReport({ report, onLine }) {
  const { step, diagnostics = [] } = report;
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    const typing = document.activeElement instanceof HTMLTextAreaElement;
    if (!typing) element.current?.scrollIntoView({ block: "nearest" });
  }, [report]);
  return (
    <section ref={element} class="verdict" aria-label={say("verdict.title")}>
      {!step && (
        <div role="status">
          <h3>{say("program.notCompiled")}</h3>
        </div>
      )}
      {step?.failure && <Failed failure={step.failure} onLine={onLine} />}
      {step && !step.failure && (
        <div role="status">
          {step.boardsPassed > 0 && (
            <p class="done">{say("program.passed", { count: step.boardsPassed })}</p>
          )}
          {step.boardsSkipped > 0 && <p>{say("program.skipped", { count: step.boardsSkipped })}</p>}
        </div>
      )}
      {diagnostics.length > 0 && <Diagnostics diagnostics={diagnostics} onLine={onLine} />}
    </section>
  );
}

/** @param {{ failure: Failure, onLine: OnLine }} props */
function Failed({ failure, onLine }) {
  const { ending, summary, line, mistakes, clues, example, right, input } = failure;
  return (
    <>
      <div role="status">
        <div class="row">
          <h3>{told(summary)}</h3>
          {Boolean(line) && (
            <button type="button" class="link" onClick={() => onLine(Number(line))}>
              {say("program.showLine", { number: String(line) })}
            </button>
          )}
        </div>
        <Mistakes mistakes={mistakes} />
        {clues.map(told).map((clue) => (
          <p key={clue}>{say("program.clue", { clue })}</p>
        ))}
      </div>
      <Comparison
        example={example}
        right={right}
        answered={ending === "exited" && example.given !== example.expected}
      />
      <details>
        <summary>{say("program.input")}</summary>
        <textarea
          aria-label={say("program.input")}
          readOnly
          wrap="off"
          rows={Math.min(input.split("\n").length, 12)}
          value={input}
          onFocus={(event) => event.currentTarget.select()}
        />
      </details>
    </>
  );
}

/** @param {{ diagnostics: Diagnostic[], onLine: OnLine }} props */
function Diagnostics({ diagnostics, onLine }) {
  const errors = diagnostics.filter(({ severity }) => severity === "error");
  return (
    <ul class="diagnostics" aria-label={say("program.messages")}>
      {(errors.length > 0 ? errors : diagnostics)
        .slice(0, MOST_DIAGNOSTICS)
        .map(({ severity, line, text, kind }, index) => (
          <li key={index}>
            {line && (
              <button type="button" class="link" onClick={() => onLine(line)}>
                {say("program.line", { number: String(line) })}
              </button>
            )}
            <p>
              <b class={severity === "error" ? "problem" : "hint"}>{say(`program.${severity}`)}</b>{" "}
              {kind ? say(`program.${kind}`) : <code lang="en">{text}</code>}
            </p>
          </li>
        ))}
    </ul>
  );
}
