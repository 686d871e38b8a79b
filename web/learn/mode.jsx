/** @import { ModeParts } from "../ui/mode.js" */
import { useApp } from "../ui/context.js";
import { say } from "../words/say.js";
import { Frontier } from "./Frontier.jsx";
import { LearnPanel } from "./LearnPanel.jsx";
import { SideBySide } from "./SideBySide.jsx";
import { Timeline } from "./Timeline.jsx";

/** Other boards get a fresh panel, closed and scrolled to its top. */
const Controls = () => (
  <>
    <Timeline />
    <LearnPanel key={useApp().editor.workspace.value.id} />
  </>
);

/** @type {ModeParts} */
export const learn = {
  Tools: Frontier,
  Overlay: SideBySide,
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
        { keys: ["Ctrl+Z"], does: say("page.undo"), run: (app) => app.session.step(-1) },
        {
          keys: ["Ctrl+Shift+Z", "Ctrl+Y"],
          does: say("page.redo"),
          run: (app) => app.session.step(1),
        },
      ],
    },
  ],
};
