import { Dices, LayoutGrid } from "lucide-preact";
import { useApp } from "../app.js";
import { GalleryDialog } from "../dialogs/GalleryDialog.jsx";
import { GenerateDialog } from "../dialogs/GenerateDialog.jsx";
import { RULE_WORDS } from "../wording/puzzles.js";

/** The rules in a few lines, and the ways to another puzzle. */
export function About() {
  const { editor, gallery, playing, dialog } = useApp();
  const puzzle = editor.settled.value;
  const { task, routes } = RULE_WORDS[puzzle.rules];
  const lesson = playing.value && gallery.lessonOf(puzzle);
  return (
    <section aria-label="How it works">
      {lesson && <p>{lesson}</p>}
      <p class="about">
        {task}{" "}
        {!playing.value &&
          `${routes ?? ""} Click or drag to draw; drag the start or the goal to move it.`}
      </p>
      <div class="row even">
        <button type="button" onClick={() => (dialog.value = <GalleryDialog />)}>
          <LayoutGrid /> Gallery
        </button>
        <button type="button" onClick={() => (dialog.value = <GenerateDialog />)}>
          <Dices /> Generate
        </button>
      </div>
    </section>
  );
}
