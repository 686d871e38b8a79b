/** @import { Rules } from "../model/types.js" */
/** @import { ProgramCheck } from "./programCheck.js" */
import { useEffect, useRef } from "preact/hooks";
import { STATEMENTS } from "../model/examples.js";
import { chooseFile } from "../storage/files.js";
import { Choice } from "../ui/controls/Choice.jsx";
import { say } from "../words/say.js";
import { ProgramReport } from "./ProgramReport.jsx";
import { SourceBox, selectLine } from "./SourceBox.jsx";
import { useOpener } from "./Verdict.jsx";

/** @param {number} bytes */
const megabytes = (bytes) => Math.ceil(bytes / 1e6);

/** The source, the one button, and what came of it. @param {{ check: ProgramCheck }} props */
export function ProgramForm({ check }) {
  const box = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  const open = useOpener();
  const report = check.report.value;
  const running = report?.state === "running";
  const missing = check.compiler.missing.value;
  useEffect(() => {
    check.compiler.measure();
    // On a phone, the keyboard would cover the dialog.
    if (!check.source.peek() && matchMedia("(pointer: fine)").matches) box.current?.focus();
  }, []);

  return (
    <>
      <SourceBox
        box={box}
        text={check.source.value}
        onEdit={(source) => check.edit(source)}
        onReplace={() => check.forget()}
        onFile={(file) => check.take(file)}
        onSubmit={() => check.start()}
      />
      <div class="row check-actions">
        <ProblemChoice check={check} />
        <button
          type="button"
          class="link"
          onClick={() => chooseFile().then((file) => file && check.take(file))}
        >
          {say("check.fromFile")}
        </button>
        <button
          type="button"
          class={running ? "go" : "go primary"}
          disabled={missing === undefined}
          // The second click of a double click is not meant for the button that the first one made.
          onClick={({ detail }) => detail < 2 && (running ? check.cancel() : check.start())}
        >
          {running
            ? say("program.cancel")
            : missing
              ? say("program.fetchAndCheck", { size: megabytes(missing) })
              : say("program.check")}
        </button>
      </div>
      <p class="problem" role="alert">
        {check.complaint.value || check.unsaved.value || report?.trouble}
      </p>
      <p class="hint" role="status">
        {statusOf(check)}
      </p>
      {running && <Progress check={check} />}
      {report?.state === "ended" && !report.trouble && (
        <ProgramReport
          report={report}
          onBoards={open}
          onLine={(line) => box.current && selectLine(box.current, line)}
        />
      )}
    </>
  );
}

/** @param {{ check: ProgramCheck }} props */
function ProblemChoice({ check }) {
  const report = check.report.value;
  const settled = !check.rules.value && report?.step?.next?.stage !== "starting";
  const found = STATEMENTS.find(({ rules }) => settled && rules === report?.step?.rules);
  /** @type {[Rules | "", string][]} */
  const options = STATEMENTS.map(({ rules, problem }) => [rules, problem]);
  const automatic = found
    ? say("program.detected", { problem: found.problem })
    : say("program.detect");
  return (
    <Choice
      label={say("program.problem")}
      value={check.rules.value ?? ""}
      options={[["", automatic], ...options]}
      onChange={(rules) => check.choose(rules || undefined)}
    />
  );
}

/** @param {{ check: ProgramCheck }} props */
function Progress({ check: { compiler } }) {
  const share = compiler.fetched.value / (compiler.missing.value ?? 0);
  const known = share < 1 ? { value: share } : {};
  return <progress key={share < 1} class="check-progress" aria-hidden="true" {...known} />;
}

/** @param {ProgramCheck} check */
function statusOf({ report: { value: report }, compiler, source }) {
  const missing = compiler.missing.value ?? 0;
  if (!report) return say(missing ? "program.needsCompiler" : "program.private");
  if (report.state === "cancelled") return say("program.cancelled");
  if (report.state === "ended") return report.source === source.value ? "" : say("program.stale");
  if (report.diagnostics) {
    const { next, boardsPassed = 0 } = report.step ?? {};
    return say(`program.stage.${next?.stage ?? "starting"}`, { boards: boardsPassed });
  }
  if (compiler.loaded.value) return say("program.compiling");
  const fetched = compiler.fetched.value;
  return fetched < missing
    ? say("program.fetching", { done: Math.floor(fetched / 1e6), size: megabytes(missing) })
    : say("program.loading");
}
