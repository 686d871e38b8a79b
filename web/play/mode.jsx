/** @import { ModeParts, Shortcut } from "../ui/mode.js" */
import { Boards } from "../ui/Boards.jsx";
import { useApp } from "../ui/context.js";
import { say } from "../words/say.js";
import { lessonOf } from "./gallery.js";
import { PlayBar } from "./PlayBar.jsx";
import { Score } from "./Score.jsx";
import { Win } from "./Win.jsx";

function Controls() {
  const { editor, engine } = useApp();
  const puzzle = editor.settled.value;
  return (
    <>
      <div class="panel">
        <Boards />
        <section class="task" aria-label={say("page.about")}>
          <h2>{puzzle.name || say(`${puzzle.rules}.title`)}</h2>
          <p class="hint">{lessonOf(engine, puzzle) ?? say(`${puzzle.rules}.task`)}</p>
        </section>
        <Score />
      </div>
      <PlayBar />
    </>
  );
}

/** @param {"W" | "N" | "E" | "S"} move @param {string[]} keys @returns {Shortcut} */
const going = (move, ...keys) => ({
  keys,
  does: say(`play.key.${move}`),
  run: (app) => app.game.move(move),
});

/** @type {ModeParts} */
export const play = {
  Overlay: Win,
  Controls,
  shortcuts: () => [
    {
      title: say("play.game"),
      shortcuts: [
        going("W", "ArrowLeft", "A"),
        going("N", "ArrowUp", "W"),
        going("E", "ArrowRight", "D"),
        going("S", "ArrowDown", "S"),
        { keys: ["U", "Ctrl+Z"], does: say("page.undo"), run: (app) => app.game.undo() },
        { keys: ["R"], does: say("play.restart"), run: (app) => app.game.restart() },
        { keys: ["H"], does: say("play.hint"), run: (app) => app.game.askHint() },
      ],
    },
  ],
};
