/** @import { Diagnostic } from "../compiler/diagnostics.js" */
/** @import { Failure } from "../model/types.js" */
/** @import { Report } from "./programCheck.js" */
import { useEffect, useRef } from "preact/hooks";
import { errorText, say } from "../words/say.js";
import { Comparison, Mistakes } from "./Verdict.jsx";

/** The later ones mostly follow from these. */
const MOST_DIAGNOSTICS = 8;
/** Java, Python or Pascal. */
const OTHER_LANGUAGE = /^\s*(import \w|public class |def \w+\(|program \w+;)/m;

/** @typedef {(line: number) => void} OnLine */

/** @param {{ report: Report, onLine: OnLine }} props */
export function ProgramReport({ report, onLine }) {
  const { step, diagnostics = [] } = report;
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
      {!step && (
        <div role="status">
          <h3>{say("program.notCompiled")}</h3>
          {OTHER_LANGUAGE.test(report.source) && <p>{say("program.otherLanguage")}</p>}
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
      {others.length > 0 && <Diagnostics diagnostics={others} onLine={onLine} />}
    </section>
  );
}

/** @param {{ failure: Failure, onLine: OnLine }} props */
function Failed({ failure, onLine }) {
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
              <b class={severity === "error" || kind ? "problem" : "hint"}>
                {say(`program.${severity}`)}
              </b>{" "}
              {kind ? say(`program.${kind}`) : <code lang="en">{text}</code>}
            </p>
          </li>
        ))}
    </ul>
  );
}
