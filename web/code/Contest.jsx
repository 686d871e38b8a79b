import { STATEMENTS } from "../model/examples.js";
import { useApp } from "../ui/context.js";
import { say } from "../words/say.js";
import { CheckDialog } from "./CheckDialog.jsx";
import { OutputDialog } from "./OutputDialog.jsx";

/** What a contestant needs, in one place. */
export function Contest() {
  const app = useApp();
  const { engine, dialog } = app;
  return (
    <section class="contest in-sheet" aria-label={say("contest.title")}>
      <h2>{say("contest.title")}</h2>
      {STATEMENTS.map(({ problem, input, index }) => (
        <button
          key={problem}
          type="button"
          class="link"
          onClick={() => app.open(engine.quick.read(input).puzzles, { index })}
        >
          {say("contest.examples", { problem })}
        </button>
      ))}
      <button type="button" class="link" onClick={() => (dialog.value = <OutputDialog />)}>
        {say("contest.copyOutput")}
      </button>
      <button type="button" class="link" onClick={() => (dialog.value = <CheckDialog />)}>
        {say("contest.check")}
      </button>
    </section>
  );
}
