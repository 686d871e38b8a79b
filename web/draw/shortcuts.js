/** @import { App } from "../page/app.js" */
/** @import { ShortcutGroup } from "../ui/mode.js" */
/** @import { Draw } from "./draw.js" */
import { undoShortcuts } from "../ui/board/editing.js";
import { say } from "../words/say.js";
import { TOOLS } from "./ToolStrip.jsx";

/** @param {App} app @param {Draw} draw @returns {ShortcutGroup[]} */
export const shortcutsOf = (app, { pen, inks, authoring }) => [
  {
    title: say("keys.board"),
    shortcuts: [
      { keys: ["Arrows"], does: say("keys.cursor") },
      { keys: ["Home", "End", "PgUp", "PgDn"], does: say("keys.leap") },
      { keys: ["Space"], does: say("keys.draw") },
      { keys: ["Shift+Arrows"], does: say("keys.drag") },
      { keys: ["S", "E"], does: say("keys.marker") },
      { keys: ["Escape"], does: say("keys.cancel"), run: () => pen.cancel() },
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
        run: () => (pen.tool.value = tool),
      })),
      ...(inks.kinds.value.length > 1 ? paletteShortcuts(inks) : []),
      { keys: ["I"], does: say("whatIf.title"), run: () => authoring.whatIf.toggle() },
      ...undoShortcuts(app),
    ],
  },
];

/** With Shift they go back. @param {Draw["inks"]} inks */
const paletteShortcuts = (inks) => [
  {
    keys: ["K"],
    does: say("palette.nextKind"),
    run: () => inks.shiftKind(1),
    withShift: () => inks.shiftKind(-1),
  },
  {
    keys: ["V"],
    does: say("palette.nextVariant"),
    run: () => inks.shiftVariant(1),
    withShift: () => inks.shiftVariant(-1),
  },
];
