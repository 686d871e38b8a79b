/** @import { ComponentChildren } from "preact" */
import { Maximize, Minus, Plus } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { say } from "../../words/say.js";
import { useApp } from "../context.js";
import { IconButton } from "../controls/IconButton.jsx";

export const ZOOM_STEP = 1.5;

/** The canvas, and what a mode lays over it. @param {{ children?: ComponentChildren }} props */
export function BoardView({ children }) {
  const { stage } = useApp();
  const holder = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => holder.current?.append(stage.canvas), [stage]);
  return (
    <div class="board">
      <div ref={holder} />
      {children}
      <Zoom />
    </div>
  );
}

function Zoom() {
  const { camera } = useApp().stage;
  return (
    <div class={camera.isFitted.value && !camera.isChosen.value ? "zoom fitted" : "zoom"}>
      <IconButton
        icon={Minus}
        label={say("view.zoomOut")}
        shortcut="-"
        onClick={() => camera.zoomBy(1 / ZOOM_STEP)}
      />
      <IconButton
        icon={Plus}
        label={say("view.zoomIn")}
        shortcut="+"
        onClick={() => camera.zoomBy(ZOOM_STEP)}
      />
      <IconButton
        icon={Maximize}
        label={say("view.fit")}
        shortcut="0"
        onClick={() => camera.fit()}
      />
    </div>
  );
}
