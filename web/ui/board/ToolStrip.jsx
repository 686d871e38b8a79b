/** @import { Puzzle } from "../../model/types.js" */
import {
  Contrast,
  Crop,
  Eraser,
  FlipHorizontal2,
  FlipVertical2,
  Frame,
  PaintBucket,
  Paintbrush,
  Redo2,
  RotateCw,
  Slash,
  Square,
  Undo2,
  WandSparkles,
} from "lucide-preact";
import {
  bordered,
  cleared,
  flippedAcross,
  flippedDown,
  inverted,
  rotated,
} from "../../model/transforms.js";
import { useApp } from "../app.js";
import { IconButton } from "../controls/IconButton.jsx";
import { Menu } from "../controls/Menu.jsx";
import { TOOL_KEYS } from "../shortcuts.js";

const ICONS = {
  brush: Paintbrush,
  line: Slash,
  rectangle: Square,
  fill: PaintBucket,
  resize: Crop,
};

export function ToolStrip() {
  const { editor, pen } = useApp();
  return (
    <section class="tools" aria-label="Tools">
      {TOOL_KEYS.map(({ tool, key, title }) => (
        <IconButton
          key={tool}
          icon={ICONS[tool]}
          label={title}
          shortcut={key}
          pressed={pen.tool.value === tool}
          onClick={() => (pen.tool.value = tool)}
        />
      ))}
      <TransformMenu />
      <hr />
      <IconButton
        icon={Undo2}
        label="Undo"
        disabled={!editor.canUndo.value}
        onClick={() => editor.undo()}
      />
      <IconButton
        icon={Redo2}
        label="Redo"
        disabled={!editor.canRedo.value}
        onClick={() => editor.redo()}
      />
    </section>
  );
}

function TransformMenu() {
  const app = useApp();
  /** @param {(puzzle: Puzzle) => Puzzle} transform */
  const apply = (transform) => () => app.editor.edit(transform);

  function addBorder() {
    const { rules, width, height } = app.editor.settled.peek();
    const { maxSide } = app.engine.rules[rules];
    if (Math.max(width, height) + 2 <= maxSide) app.editor.edit(bordered);
    else app.say(`A border would take the board past the limit of ${maxSide} × ${maxSide}.`);
  }

  const groups = [
    [
      { icon: RotateCw, label: "Rotate", run: apply(rotated) },
      { icon: FlipHorizontal2, label: "Flip left to right", run: apply(flippedAcross) },
      { icon: FlipVertical2, label: "Flip top to bottom", run: apply(flippedDown) },
    ],
    [
      { icon: Frame, label: "Add a border", run: addBorder },
      { icon: Contrast, label: "Invert", run: apply(inverted) },
      { icon: Eraser, label: "Clear", run: apply(cleared) },
    ],
  ];
  return <Menu icon={WandSparkles} label="Change the whole board" groups={groups} />;
}
