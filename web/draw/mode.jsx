/** @import { Mode, ModeBuilder } from "../ui/mode.js" */
import { editingPointer } from "../ui/board/editing.js";
import { RULER_ROOM } from "../ui/board/Rulers.jsx";
import { Results } from "../ui/Results.jsx";
import { preferences } from "../words/preferences.js";
import { say } from "../words/say.js";
import { DrawPanel } from "./DrawPanel.jsx";
import { Draw } from "./draw.js";
import { Overlay } from "./Overlay.jsx";
import { Strip } from "./pack/Strip.jsx";
import { offerUndoOnceSealed } from "./pack/sealedNotice.js";
import { Search } from "./Search.jsx";
import { shortcutsOf } from "./shortcuts.js";
import { ToolStrip } from "./ToolStrip.jsx";

/** In pixels, round a board that is being resized. */
const HANDLE_ROOM = 48;

const Controls = () => (
  <>
    <DrawPanel />
    <Strip />
  </>
);

const Answers = () => (
  <div class="panel">
    <Results>
      <Search />
    </Results>
  </div>
);

/** @type {ModeBuilder} */
export function draw(app, active) {
  const controller = new Draw(app, active);
  const { pen } = controller;
  /** All that an embed has. @type {Mode} */
  const viewing = {
    controller,
    scene: () => controller.scene(),
    answer: () => controller.answer.value,
    pointer: editingPointer(app, pen),
    Controls: Answers,
    shortcuts: () => [],
    boardLabel: () => say("embed.board"),
  };
  if (app.embedded) return viewing;

  offerUndoOnceSealed(app);
  return {
    ...viewing,
    Tools: ToolStrip,
    Overlay,
    Controls,
    shortcuts: () => shortcutsOf(app, controller),
    boardLabel: () => say("canvas.draw"),
    padding() {
      if (pen.tool.value === "resize") return HANDLE_ROOM;
      return preferences.value.rulers ? RULER_ROOM : 0;
    },
    onEnter(leaving) {
      pen.tool.value = "brush";
      controller.listenToKeys(leaving);
    },
  };
}
