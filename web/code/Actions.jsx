/** @import { Code } from "./code.js" */
import { Play } from "lucide-preact";
import { errorText, say } from "../words/say.js";
import { useCode } from "./code.js";
import { LANGUAGES } from "./languages/index.js";

/** @param {number} bytes */
const megabytes = (bytes) => Math.ceil(bytes / 1e6);

/** Run and Check, and a line on what they need or how far they have got. */
export function Actions() {
  const code = useCode();
  const { missing } = code.language.value.toolchain;
  const problem = problemOf(code);
  const size = megabytes(missing.value ?? 0);
  return (
    <section class="code-actions" aria-label={say("program.actions")}>
      {code.busy.value && <Progress />}
      <div class="code-status">
        <p class="problem" role="alert">
          {problem}
        </p>
        <p class="hint" role="status">
          {!problem && statusOf(code)} {!problem && <Recognition />}
        </p>
      </div>
      {code.busy.value ? (
        <button key="cancel" type="button" class="go" onClick={() => code.cancel()}>
          {say("page.cancel")}
        </button>
      ) : (
        <>
          <button type="button" disabled={missing.value === undefined} onClick={() => code.run()}>
            <Play /> {say("program.run")}
          </button>
          <button
            type="button"
            class="go primary"
            disabled={missing.value === undefined}
            onClick={() => code.check()}
          >
            {size ? say("program.fetchAndCheck", { size }) : say("program.check")}
          </button>
        </>
      )}
    </section>
  );
}

function Recognition() {
  const { sources, language, busy, report } = useCode();
  const other = LANGUAGES.find(({ id }) => id === sources.recognisedFrom.value);
  // A program that has run was read rightly.
  if (!other || busy.value || report.value?.run || report.value?.step) return null;
  return (
    <>
      {say("program.recognised", { language: language.value.name })}{" "}
      <button type="button" class="link" onClick={() => sources.correctLanguage()}>
        {say("program.correct", { language: other.name })}
      </button>
    </>
  );
}

function Progress() {
  const { fetched, missing } = useCode().language.value.toolchain;
  const share = fetched.value / (missing.value ?? 0);
  const known = share < 1 ? { value: share } : {};
  return <progress key={share < 1} aria-hidden="true" {...known} />;
}

/** @param {Code} code */
function problemOf({ complaint, sources, report }) {
  const failure = sources.failure.value;
  const unsaved =
    failure && say("program.unsaved", { reason: errorText(failure).replace(/\.$/, "") });
  return complaint.value || unsaved || report.value?.trouble || "";
}

/** @param {Code} code */
function statusOf({ report: { value: report }, busy, language: { value: language }, sources }) {
  const { toolchain, name } = language;
  const size = megabytes(toolchain.missing.value ?? 0);
  if (busy.value && report?.state === "running") {
    const { next, boardsPassed: boards = 0 } = report.step ?? {};
    if (report.diagnostics) return say(`program.stage.${next?.stage ?? "starting"}`, { boards });
    if (toolchain.loaded.value) return say("program.compiling");
    const done = megabytes(toolchain.fetched.value);
    return done < size
      ? say("program.fetching", { name, done, size })
      : say("program.loading", { name });
  }
  if (report?.state === "cancelled") return say("program.cancelled");
  if (report && report.source !== sources.source.value) return say("program.stale");
  if (toolchain.loaded.value)
    return say(report?.run || report?.step ? "program.live" : "program.private");
  const memory = Math.round(toolchain.memoryBytes / 1e7) * 10;
  return size
    ? say("program.needsDownload", { name, size, memory })
    : say("program.needsMemory", { name, memory });
}
