import { useLayoutEffect, useRef } from "preact/hooks";
import { useApp } from "./app.js";

export function BoardView() {
  const { stage, editor } = useApp();
  const holder = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => holder.current?.prepend(stage.canvas), [stage]);
  const { width, height } = editor.settled.value;
  return <div class="board" ref={holder} style={{ "--shape": width / height }} />;
}
