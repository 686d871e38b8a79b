/** @import { Kinds } from "../model/transforms.js" */
/** @import { Puzzle } from "../model/types.js" */
/** @import { ToolName } from "../ui/board/gestures.js" */
/** @import { LucideIcon } from "lucide-preact" */

import {
  Contrast,
  Crop,
  Eraser,
  FlipHorizontal2,
  FlipVertical2,
  Frame,
  PaintBucket,
  Paintbrush,
  RotateCw,
  Slash,
  Square,
  WandSparkles,
} from "lucide-preact";
import {
  bordered,
  cleared,
  flippedAcross,
  flippedDown,
  inverted,
  rotated,
} from "../model/transforms.js";
import { allSpecials } from "../rules/specials.js";
import { useApp } from "../ui/context.js";
import { IconButton } from "../ui/controls/IconButton.jsx";
import { Menu } from "../ui/controls/Menu.jsx";
import { HistoryButton } from "../ui/HistoryButton.jsx";
import { isPhone } from "../ui/screen.js";
import { say } from "../words/say.js";
import { AIMS } from "./analysis/aims.js";
import { useDraw } from "./draw.js";

/** @type {{ tool: ToolName, key: string, icon: LucideIcon }[]} */
export const TOOLS = [
  { tool: "brush", key: "B", icon: Paintbrush },
  { tool: "line", key: "L", icon: Slash },
  { tool: "rectangle", key: "R", icon: Square },
  { tool: "fill", key: "F", icon: PaintBucket },
  { tool: "resize", key: "C", icon: Crop },
];

export function ToolStrip() {
  return (
    <section class="tools" aria-label={say("draw.tools")}>
      {isPhone.value ? <ToolMenu /> : <ToolButtons />}
      <TransformMenu />
      <hr />
      <HistoryButton />
      <HistoryButton redo />
    </section>
  );
}

function ToolButtons() {
  const { pen } = useDraw();
  return TOOLS.map(({ tool, key, icon }) => (
    <IconButton
      key={tool}
      icon={icon}
      label={say(`tool.${tool}`)}
      shortcut={key}
      pressed={pen.tool.value === tool}
      onClick={() => (pen.tool.value = tool)}
    />
  ));
}

/** On a phone only the tool in hand is on show, by name. */
function ToolMenu() {
  const { pen } = useDraw();
  const items = TOOLS.map(({ tool, icon }) => ({
    icon,
    label: say(`tool.${tool}`),
    run: () => (pen.tool.value = tool),
  }));
  const { icon, label } = items[TOOLS.findIndex(({ tool }) => tool === pen.tool.value)];
  return (
    <Menu icon={icon} label={say("draw.tool", { tool: label })} caption={label} groups={[items]} />
  );
}

function TransformMenu() {
  const app = useApp();
  const { authoring } = useDraw();
  /** @param {(puzzle: Puzzle, kinds: Kinds) => Puzzle} transform */
  const apply = (transform) => () => app.editor.edit((puzzle) => transform(puzzle, allSpecials()));

  function addBorder() {
    const { rules, width, height } = app.editor.settled.peek();
    const { maxSide } = app.engine.rules[rules];
    if (Math.max(width, height) + 2 <= maxSide) app.editor.edit(bordered);
    else app.notices.say(say("transform.noRoom", { side: maxSide }));
  }

  const groups = [
    AIMS.map(({ aim, icon }) => ({
      icon,
      label: say(`${aim}.action`),
      run: () => authoring.refine(aim),
    })),
    [
      { icon: RotateCw, label: say("transform.rotate"), run: apply(rotated) },
      { icon: FlipHorizontal2, label: say("transform.flipAcross"), run: apply(flippedAcross) },
      { icon: FlipVertical2, label: say("transform.flipDown"), run: apply(flippedDown) },
    ],
    [
      { icon: Frame, label: say("transform.border"), run: addBorder },
      { icon: Contrast, label: say("transform.invert"), run: apply(inverted) },
      { icon: Eraser, label: say("transform.clear"), run: apply(cleared) },
    ],
  ];
  const caption = isPhone.value ? say("transform.short") : undefined;
  return (
    <Menu icon={WandSparkles} label={say("transform.title")} caption={caption} groups={groups} />
  );
}
