import { CircleCheck } from "lucide-preact";
import { useMemo } from "preact/hooks";
import { useApp } from "../app.js";
import { Dialog } from "../controls/Dialog.jsx";
import { Thumbnail } from "../controls/Thumbnail.jsx";
import { RULE_WORDS } from "../wording/puzzles.js";

export function GalleryDialog() {
  const app = useApp();
  const { puzzles } = app.gallery;
  const solved = app.gallery.solvedNames();
  const pars = useMemo(
    () => puzzles.map((puzzle) => app.engine.quick.solve(puzzle).routes.shortest.count),
    [puzzles],
  );
  return (
    <Dialog title="Gallery" wide>
      <p class="hint">
        Easiest first. You have solved {puzzles.filter(({ name }) => solved.has(name)).length} of{" "}
        {puzzles.length}.
      </p>
      <ul class="gallery">
        {puzzles.map((puzzle, index) => (
          <li key={puzzle.name}>
            <button type="button" onClick={() => app.open([puzzle], { play: true })}>
              <Thumbnail puzzle={puzzle} />
              <strong>{puzzle.name}</strong>
              <span class="hint">
                {RULE_WORDS[puzzle.rules].title}, {pars[index] ? `par ${pars[index]}` : "no par"}
              </span>
              {solved.has(puzzle.name) && <CircleCheck role="img" aria-label="Solved" />}
            </button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
