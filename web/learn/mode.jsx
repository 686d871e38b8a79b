/** @import { App } from "../page/app.js" */
/** @import { ModeBuilder, ShortcutGroup } from "../ui/mode.js" */

import { editingPointer, undoShortcuts } from "../ui/board/editing.js";
import { Pen } from "../ui/board/pen.js";
import { RULER_ROOM } from "../ui/board/Rulers.jsx";
import { useApp } from "../ui/context.js";
import { say } from "../words/say.js";
import { Bar } from "./Bar.jsx";
import { Frontier } from "./Frontier.jsx";
import { LearnPanel } from "./LearnPanel.jsx";
import { hasRulers, Overlay } from "./Overlay.jsx";
import { Playback } from "./playback.js";
import { NO_QUIZ } from "./quiz.js";
import { answerByKey, quizPointer } from "./quizInput.js";
import { expansionKey } from "./worksheet.js";
import "./learn.css";

/** Other boards get a fresh panel, closed and scrolled to its top. */
const Controls = () => (
  <>
    <Bar />
    <LearnPanel key={useApp().editor.workspace.value.id} />
  </>
);

/** @type {ModeBuilder} */
export function learn(app, active) {
  const playback = new Playback(app, active);
  app.dialog.subscribe((dialog) => dialog && playback.hold());
  const { quiz } = playback;
  const editing = editingPointer(app, new Pen(app.editor));
  const answering = quizPointer(quiz);
  return {
    controller: playback,
    scene: () => playback.scene(0),
    picture: () => playback.picture(),
    worksheet: () => expansionKey(playback),
    get pointer() {
      return quiz.on.value ? answering : editing;
    },
    Tools: Frontier,
    Overlay,
    Controls: app.embedded ? Bar : Controls,
    shortcuts: () => (quiz.on.value ? quizShortcuts() : shortcutsOf(app, playback)),
    boardLabel: () =>
      say(quiz.on.value ? "canvas.quiz" : app.embedded ? "embed.board" : "canvas.learn"),
    onEnter(signal) {
      // A link or a draft says what it shows. Otherwise a search waits at its start.
      if (!app.editor.workspace.peek().learn) playback.note({ view: "search", step: "0" });
      app.stage.canvas.addEventListener("keydown", (event) => answerByKey(app, quiz, event), {
        signal,
      });
    },
    padding: () => (hasRulers(app, playback) ? RULER_ROOM : 0),
    carriedOver() {
      return { learn: { ...app.editor.workspace.peek().learn, ...NO_QUIZ, step: "", lesson: "" } };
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

/** @returns {ShortcutGroup[]} */
function quizShortcuts() {
  const shortcuts = [
    { keys: ["Arrows"], does: say("keys.cursor") },
    { keys: ["Enter", "Space"], does: say("quiz.key") },
  ];
  return [{ title: say("quiz.title"), shortcuts }];
}
