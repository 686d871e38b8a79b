/** @import { ModeParts } from "../ui/mode.js" */
import { Boards } from "../ui/Boards.jsx";
import { useApp } from "../ui/context.js";
import { Results } from "../ui/Results.jsx";
import { say } from "../words/say.js";
import { Timeline } from "./Timeline.jsx";

function Controls() {
  const { rules } = useApp().editor.settled.value;
  return (
    <>
      <Timeline />
      <div class="panel">
        <Boards />
        <Results />
        <section class="about in-sheet" aria-label={say("page.about")}>
          <p>{say(`${rules}.about`)}</p>
        </section>
      </div>
    </>
  );
}

/** @type {ModeParts} */
export const learn = {
  Controls,
  shortcuts: () => [
    {
      title: say("learn.timeline"),
      shortcuts: [
        { keys: ["P"], does: say("learn.playOrPause"), run: (app) => app.playback.toggle() },
        { keys: [","], does: say("learn.stepBack"), run: (app) => app.playback.stepBy(-1) },
        { keys: ["."], does: say("learn.stepOn"), run: (app) => app.playback.stepBy(1) },
        { keys: ["["], does: say("learn.slower"), run: (app) => app.playback.shiftSpeed(-1) },
        { keys: ["]"], does: say("learn.faster"), run: (app) => app.playback.shiftSpeed(1) },
        { keys: ["V"], does: say("learn.nextView"), run: (app) => app.playback.showNext() },
      ],
    },
  ],
};
