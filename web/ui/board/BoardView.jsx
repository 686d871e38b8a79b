import { Maximize, Minus, Plus } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { contains } from "../../model/squares.js";
import { useApp } from "../app.js";
import { IconButton } from "../controls/IconButton.jsx";
import { ZOOM_STEP } from "../shortcuts.js";
import { EdgeHandles } from "./EdgeHandles.jsx";

const SMALLEST_CURSOR = 12;

export function BoardView() {
  const { stage, editor, pen, usesCursor } = useApp();
  const holder = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => holder.current?.append(stage.canvas), [stage]);
  const { width, height } = editor.settled.value;
  return (
    <div class="board" style={{ "--shape": width / height }}>
      <div ref={holder} />
      {usesCursor.value && <CursorMark />}
      {pen.tool.value === "resize" && <EdgeHandles />}
      <Coordinates />
      <Zoom />
    </div>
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
  return <span class="coordinates">{`${square.x},${square.y}`}</span>;
}

function Zoom() {
  const { camera } = useApp().stage;
  return (
    <div class={camera.isFitted.value ? "zoom fitted" : "zoom"}>
      <IconButton
        icon={Minus}
        label="Zoom out"
        shortcut="-"
        onClick={() => camera.zoomBy(1 / ZOOM_STEP)}
      />
      <IconButton
        icon={Plus}
        label="Zoom in"
        shortcut="+"
        onClick={() => camera.zoomBy(ZOOM_STEP)}
      />
      <IconButton icon={Maximize} label="Fit" shortcut="0" onClick={() => camera.fit()} />
    </div>
  );
}
