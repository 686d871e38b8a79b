import { contains } from "../model/squares.js";
import { useApp } from "../ui/context.js";
import { coordinates } from "../words/say.js";
import { EdgeHandles } from "./EdgeHandles.jsx";

const SMALLEST_CURSOR = 12;

export function Overlay() {
  const { pen, usesCursor } = useApp();
  return (
    <>
      {usesCursor.value && <CursorMark />}
      {pen.tool.value === "resize" && <EdgeHandles />}
      <Coordinates />
    </>
  );
}

function CursorMark() {
  const { stage, cursor } = useApp();
  const { x, y, scale } = stage.camera.viewport.value;
  const square = cursor.square.value;
  const style = {
    left: `${x + (square.x + 0.5) * scale}px`,
    top: `${y + (square.y + 0.5) * scale}px`,
    width: `${Math.max(scale, SMALLEST_CURSOR)}px`,
  };
  return <div class="cursor" style={style} />;
}

function Coordinates() {
  const { pen, cursor, usesCursor, puzzle } = useApp();
  const square = usesCursor.value ? cursor.square.value : pen.over.value;
  if (!square || !contains(puzzle.value, square)) return null;
  return <span class="coordinates">{coordinates(square)}</span>;
}
