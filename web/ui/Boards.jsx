import { ChevronLeft, ChevronRight } from "lucide-preact";
import { useApp } from "./app.js";
import { CheckDialog } from "./CheckDialog.jsx";
import { IconButton } from "./IconButton.jsx";
import { OutputDialog } from "./OutputDialog.jsx";
import { figure } from "./wording.js";

/** Steps through the boards of a file. */
export function Boards() {
  const { editor, dialog } = useApp();
  const { puzzles, index } = editor.sheet.value;
  /** @param {number} by */
  const turn = (by) => editor.turnTo((index + by + puzzles.length) % puzzles.length);
  return (
    <section class="boards" aria-label="Boards">
      {puzzles.length > 1 && (
        <div class="spread">
          <IconButton icon={ChevronLeft} label="Previous board" onClick={() => turn(-1)} />
          <span aria-live="polite">
            Board {figure(index + 1)} of {figure(puzzles.length)}
          </span>
          <IconButton icon={ChevronRight} label="Next board" onClick={() => turn(1)} />
        </div>
      )}
      <div class="row even">
        <button type="button" onClick={() => (dialog.value = <OutputDialog />)}>
          Copy judge output
        </button>
        <button type="button" onClick={() => (dialog.value = <CheckDialog />)}>
          Check my program
        </button>
      </div>
    </section>
  );
}
