import { ChevronLeft, ChevronRight } from "lucide-preact";
import { figure } from "../../model/words.js";
import { useApp } from "../app.js";
import { IconButton } from "../controls/IconButton.jsx";

/** Steps through the boards of a file. */
export function Boards() {
  const { editor } = useApp();
  const { puzzles, index } = editor.sheet.value;
  if (puzzles.length === 1) return null;
  /** @param {number} by */
  const turn = (by) => editor.turnTo((index + by + puzzles.length) % puzzles.length);
  return (
    <section class="boards" aria-label="Boards">
      <div class="spread">
        <IconButton icon={ChevronLeft} label="Previous board" onClick={() => turn(-1)} />
        <span aria-live="polite">
          Board {figure(index + 1)} of {figure(puzzles.length)}
        </span>
        <IconButton icon={ChevronRight} label="Next board" onClick={() => turn(1)} />
      </div>
    </section>
  );
}
