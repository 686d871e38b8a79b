import { ChevronLeft, ChevronRight } from "lucide-preact";
import { turnedTo } from "../model/workspace.js";
import { say } from "../words/say.js";
import { useApp } from "./context.js";
import { IconButton } from "./controls/IconButton.jsx";

/** Steps through the boards of a file. It comes first, so that no answer can move it. */
export function Boards() {
  if (useApp().editor.pack.value.puzzles.length === 1) return null;
  return (
    <section class="boards spread" aria-label={say("boards.title")}>
      <BoardStepper wording="boards.shown" />
    </section>
  );
}

/** @param {{ wording: "boards.shown" | "embed.place" }} props */
export function BoardStepper({ wording }) {
  const { editor } = useApp();
  const { puzzles, index } = editor.pack.value;
  const count = puzzles.length;
  if (count === 1) return null;
  /** @param {number} by */
  const turn = (by) => () =>
    editor.update((workspace) => turnedTo(workspace, (workspace.pack.index + by + count) % count));
  return (
    <>
      <IconButton icon={ChevronLeft} label={say("boards.previous")} onClick={turn(-1)} />
      <span aria-live="polite">{say(wording, { number: index + 1, count })}</span>
      <IconButton icon={ChevronRight} label={say("boards.next")} onClick={turn(1)} />
    </>
  );
}
