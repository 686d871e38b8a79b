/** @import { App } from "../page/app.js" */
import { computed } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Stage } from "../canvas/stage.js";
import { followPointers } from "../ui/board/pointer.js";
import { Rulers } from "../ui/board/Rulers.jsx";
import { followWheel } from "../ui/board/wheel.js";
import { useApp } from "../ui/context.js";
import { say } from "../words/say.js";

/** A stage lasts as long as the page. @type {Stage | undefined} */
let twin;

/** It is as large as the first, so the two can share a camera and a pen. @param {App} app */
function secondStage({ playback, stage: { camera }, pen, embedded }) {
  const stage = new Stage(computed(() => playback.scene(1)));
  stage.camera.place(() => camera.viewport.value);
  if (!embedded) followPointers(stage.canvas, camera, () => pen);
  followWheel(stage.canvas, camera, { onlyPinch: embedded });
  return stage;
}

/** The second board of a comparison, and each board's name. */
export function SideBySide() {
  return useApp().playback.place.value.view === "compare" ? <SecondBoard /> : null;
}

function SecondBoard() {
  const app = useApp();
  const holder = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => {
    twin ??= secondStage(app);
    holder.current?.append(twin.canvas);
  }, [app]);
  return (
    <>
      <Tally side={0} />
      <div class="twin">
        <div ref={holder} />
        {app.showsRulers.value && <Rulers />}
        <Tally side={1} />
      </div>
    </>
  );
}

/** @param {{ side: number }} props */
function Tally({ side }) {
  const { playback, stage, puzzle } = useApp();
  const { y, scale } = stage.camera.viewport.value;
  const { search, versus } = playback.place.value;
  const moment = playback.replays.value[side]?.moment(playback.toldStep.value);
  return (
    <p class="tally" style={{ "--below": `${y + (puzzle.value.height + 0.15) * scale}px` }}>
      <b>{say(`search.${side === 0 ? search : versus}`)}</b>{" "}
      {moment && say("compare.tally", { expanded: moment.expanded, waiting: moment.waiting })}
    </p>
  );
}
