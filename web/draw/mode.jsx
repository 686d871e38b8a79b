/** @import { ModeParts } from "../ui/mode.js" */
import { say } from "../words/say.js";
import { DrawPanel } from "./DrawPanel.jsx";
import { Overlay } from "./Overlay.jsx";
import { Strip } from "./pack/Strip.jsx";
import { TOOLS, ToolStrip } from "./ToolStrip.jsx";

/** @type {ModeParts} */
export const draw = {
  Tools: ToolStrip,
  Overlay,
  Controls: () => (
    <>
      <DrawPanel />
      <Strip />
    </>
  ),
  shortcuts: () => [
    {
      title: say("keys.board"),
      shortcuts: [
        { keys: ["Arrows"], does: say("keys.cursor") },
        { keys: ["Home", "End", "PgUp", "PgDn"], does: say("keys.leap") },
        { keys: ["Space"], does: say("keys.draw") },
        { keys: ["Shift+Arrows"], does: say("keys.drag") },
        { keys: ["S", "E"], does: say("keys.marker") },
        { keys: ["Escape"], does: say("keys.cancel"), run: (app) => app.pen.cancel() },
      ],
    },
    {
      title: say("keys.strip"),
      shortcuts: [
        { keys: ["Arrows", "Home", "End"], does: say("keys.turn") },
        { keys: ["Shift+Arrows"], does: say("keys.reorder") },
        { keys: ["D"], does: say("pack.duplicate") },
        { keys: ["Delete"], does: say("pack.delete") },
      ],
    },
    {
      title: say("draw.tools"),
      shortcuts: [
        ...TOOLS.map(({ tool, key }) => ({
          keys: [key],
          does: say(`tool.${tool}`),
          run: (/** @type {import("../page/app.js").App} */ app) => (app.pen.tool.value = tool),
        })),
        { keys: ["I"], does: say("whatIf.title"), run: (app) => app.authoring.whatIf.toggle() },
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
