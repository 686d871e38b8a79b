import { CircleCheck } from "lucide-preact";
import { useMemo } from "preact/hooks";
import { useApp } from "../ui/context.js";
import { Dialog } from "../ui/controls/Dialog.jsx";
import { Thumbnail } from "../ui/controls/Thumbnail.jsx";
import { say } from "../words/say.js";
import { galleryOf, solvedNames } from "./gallery.js";

export function GalleryDialog() {
  const app = useApp();
  const puzzles = galleryOf(app.engine);
  const solved = solvedNames();
  const pars = useMemo(
    () => puzzles.map((puzzle) => app.engine.quick.solve(puzzle).routes.shortest.count),
    [puzzles],
  );
  return (
    <Dialog title={say("gallery.title")} wide>
      <p class="hint">
        {say("gallery.progress", {
          solved: puzzles.filter(({ name }) => solved.has(name)).length,
          count: puzzles.length,
        })}
      </p>
      <ul class="gallery">
        {puzzles.map((puzzle, index) => (
          <li key={puzzle.name}>
            <button type="button" onClick={() => app.open([puzzle], { challenge: true })}>
              <Thumbnail puzzle={puzzle} />
              <strong>{puzzle.name}</strong>
              <span class="hint">
                {say("gallery.par", {
                  rules: say(`${puzzle.rules}.title`),
                  par: pars[index] ?? "–",
                })}
              </span>
              {solved.has(puzzle.name) && (
                <CircleCheck role="img" aria-label={say("gallery.solved")} />
              )}
            </button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
