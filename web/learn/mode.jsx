/** @import { App } from "../page/app.js" */
/** @import { ModeBuilder, ShortcutGroup } from "../ui/mode.js" */
import { editingPointer, undoShortcuts } from "../ui/board/editing.js";
import { Pen } from "../ui/board/pen.js";
import { RULER_ROOM } from "../ui/board/Rulers.jsx";
import { useApp } from "../ui/context.js";
import { say } from "../words/say.js";
import { Frontier } from "./Frontier.jsx";
import { LearnPanel } from "./LearnPanel.jsx";
import { hasRulers, Overlay } from "./Overlay.jsx";
import { Playback } from "./playback.js";
import { Timeline } from "./Timeline.jsx";
import "./learn.css";

/** Other boards get a fresh panel, closed and scrolled to its top. */
const Controls = () => (
  <>
    <Timeline />
    <LearnPanel key={useApp().editor.workspace.value.id} />
  </>
);

/** @type {ModeBuilder} */
export function learn(app, active) {
  const playback = new Playback(app, active);
  app.dialog.subscribe((dialog) => dialog && playback.hold());
  return {
    controller: playback,
    scene: () => playback.scene(0),
    picture: () => playback.picture(),
    pointer: editingPointer(app, new Pen(app.editor)),
    Tools: Frontier,
    Overlay,
    Controls: app.embedded ? Timeline : Controls,
    shortcuts: () => shortcutsOf(app, playback),
    boardLabel: () => say(app.embedded ? "embed.board" : "canvas.learn"),
    padding: () => (hasRulers(app, playback) ? RULER_ROOM : 0),
    carriedOver() {
      const { step: _step, lesson: _lesson, ...view } = app.editor.workspace.peek().learn ?? {};
      return { learn: view };
    },
  };
}

/** @param {App} app @param {Playback} playback @returns {ShortcutGroup[]} */
function shortcutsOf(app, playback) {
  const { transport } = playback;
  const shortcuts = [
    { keys: ["P"], does: say("learn.playOrPause"), run: () => transport.toggle() },
    { keys: [","], does: say("learn.stepBack"), run: () => transport.stepBy(-1) },
    { keys: ["."], does: say("learn.stepOn"), run: () => transport.stepBy(1) },
    { keys: ["["], does: say("learn.slower"), run: () => transport.shiftSpeed(-1) },
    { keys: ["]"], does: say("learn.faster"), run: () => transport.shiftSpeed(1) },
    { keys: ["V"], does: say("learn.nextView"), run: () => playback.showNext() },
    ...undoShortcuts(app),
  ];
  return [{ title: say("learn.timeline"), shortcuts }];
}
