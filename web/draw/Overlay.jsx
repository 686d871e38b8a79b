import { contains } from "../model/squares.js";
import { Rulers } from "../ui/board/Rulers.jsx";
import { useApp } from "../ui/context.js";
import { preferences } from "../words/preferences.js";
import { coordinates } from "../words/say.js";
import { useDraw } from "./draw.js";
import { EdgeHandles } from "./EdgeHandles.jsx";

const SMALLEST_CURSOR = 12;

export function Overlay() {
  const { pen, usesCursor } = useDraw();
  return (
    <>
      {preferences.value.rulers && <Rulers />}
      {usesCursor.value && <CursorMark />}
      {pen.tool.value === "resize" && <EdgeHandles />}
      <Coordinates />
    </>
  );
}

function CursorMark() {
  const { stage } = useApp();
  const { x, y, scale } = stage.camera.viewport.value;
  const square = useDraw().cursor.square.value;
  const style = {
    left: `${x + (square.x + 0.5) * scale}px`,
    top: `${y + (square.y + 0.5) * scale}px`,
    width: `${Math.max(scale, SMALLEST_CURSOR)}px`,
  };
  return <div class="cursor" style={style} />;
}

function Coordinates() {
  const { puzzle } = useApp();
  const square = useDraw().pointed;
  if (!square || !contains(puzzle.value, square)) return null;
  return <span class="coordinates">{coordinates(square)}</span>;
}
