import { STATEMENTS } from "../../model/examples.js";
import { useApp } from "../app.js";
import { CheckDialog } from "../dialogs/CheckDialog.jsx";
import { OutputDialog } from "../dialogs/OutputDialog.jsx";

/** What a contestant needs, in one place. */
export function Contest() {
  const { editor, engine, dialog } = useApp();
  return (
    <section class="contest" aria-label="For contestants">
      <h2>For contestants</h2>
      {STATEMENTS.map(({ title, input, index }) => (
        <button
          key={title}
          type="button"
          class="link"
          onClick={() => editor.open(engine.quick.read(input).puzzles, index)}
        >
          {title}
        </button>
      ))}
      <button type="button" class="link" onClick={() => (dialog.value = <OutputDialog />)}>
        Copy judge output
      </button>
      <button type="button" class="link" onClick={() => (dialog.value = <CheckDialog />)}>
        Check my program
      </button>
    </section>
  );
}
