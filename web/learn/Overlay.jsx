/** @import { App } from "../page/app.js" */
/** @import { Playback } from "./playback.js" */

import { effect } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Stage } from "../canvas/stage.js";
import { followPointers } from "../ui/board/pointer.js";
import { Rulers } from "../ui/board/Rulers.jsx";
import { followWheel } from "../ui/board/wheel.js";
import { useApp } from "../ui/context.js";
import { say } from "../words/say.js";
import { usePlayback } from "./playback.js";
import { shownEntry } from "./searchView.js";
import { holdings, sideName } from "./sentences.js";

/** In pixels. Side by side on a phone, the boards have no room for rulers. */
const SMALLEST_RULED_HALF = 300;

/** A stage lasts as long as the page. @type {Stage | undefined} */
let twin;

/** @param {App} app @param {Playback} playback */
export function hasRulers({ stage }, playback) {
  const { width, height } = stage.camera.size.value;
  const halved = playback.place.value.view === "compare";
  return !halved || Math.min(width, height) >= SMALLEST_RULED_HALF;
}

/** The rulers and, in a comparison, the second board. */
export function Overlay() {
  const playback = usePlayback();
  const ruled = hasRulers(useApp(), playback);
  return (
    <>
      {ruled && <Rulers />}
      {playback.place.value.view === "search" && <Title />}
      {playback.place.value.view === "compare" && <SecondBoard ruled={ruled} />}
    </>
  );
}

/** The layer on show and, in an embed, which has no panel, the search's name. */
function Title() {
  const { embedded } = useApp();
  const { place, replays, describedStep, pointed } = usePlayback();
  const [replay] = replays.value;
  const entry =
    replay && (pointed.value?.entry ?? shownEntry(replay, replay.moment(describedStep.value)));
  const layered = replay?.recording.layers.length > 1;
  if (!embedded && !layered) return null;
  return (
    <p class="board-title">
      {embedded && <b>{sideName(place.value.sides[0])}</b>}{" "}
      {layered && say("layer.shown", { held: holdings(replay.layerOf(entry)) })}
    </p>
  );
}

/** It is as large as the first, so the two can share a camera and a pen. @param {App} app @param {Playback} playback */
function secondStage({ stage: { camera }, mode, embedded }, playback) {
  const stage = new Stage(playback.scene(1));
  stage.camera.place(() => camera.viewport.value);
  followPointers(stage.canvas, camera, () => mode.peek().pointer);
  followWheel(stage.canvas, camera, { onlyPinch: embedded });
  return stage;
}

/** @param {{ ruled: boolean }} props */
function SecondBoard({ ruled }) {
  const app = useApp();
  const playback = usePlayback();
  const holder = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => {
    twin ??= secondStage(app, playback);
    holder.current?.append(twin.canvas);
    return effect(() => twin?.show(playback.scene(1)));
  }, [app]);
  return (
    <>
      <Tally side={0} />
      <div class="twin">
        <div ref={holder} />
        {ruled && <Rulers />}
        <Tally side={1} />
      </div>
    </>
  );
}

/** @param {{ side: number }} props */
function Tally({ side }) {
  const { stage, puzzle } = useApp();
  const playback = usePlayback();
  const { y, scale } = stage.camera.viewport.value;
  const { sides } = playback.place.value;
  const moment = playback.replays.value[side]?.moment(playback.describedStep.value);
  return (
    <p class="tally" style={{ "--below": `${y + (puzzle.value.height + 0.15) * scale}px` }}>
      <b>{sideName(sides[side])}</b>{" "}
      {moment && say("compare.tally", { expanded: moment.expanded, waiting: moment.waiting })}
    </p>
  );
}
