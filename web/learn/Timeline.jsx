import { Pause, Play, Presentation, StepBack, StepForward } from "lucide-preact";
import { IconButton } from "../ui/controls/IconButton.jsx";
import { say } from "../words/say.js";
import { usePlayback } from "./playback.js";
import { QuizBar } from "./QuizBar.jsx";
import { SPEEDS } from "./transport.js";
import "./timeline.css";

export const Timeline = () => (usePlayback().quiz.on.value ? <QuizBar /> : <Player />);

function Player() {
  const { transport } = usePlayback();
  const playing = transport.playing.value;
  return (
    <section class="bar timeline" aria-label={say("learn.timeline")}>
      <div class="transport">
        <IconButton
          icon={playing ? Pause : Play}
          label={say(playing ? "learn.pause" : "learn.play")}
          shortcut="P"
          onClick={() => transport.toggle()}
        />
        <IconButton
          icon={StepBack}
          label={say("learn.stepBack")}
          shortcut=","
          onClick={() => transport.stepBy(-1)}
        />
        <IconButton
          icon={StepForward}
          label={say("learn.stepOn")}
          shortcut="."
          onClick={() => transport.stepBy(1)}
        />
        <Scrubber />
        <Speed />
        {document.fullscreenEnabled && <FullScreen />}
      </div>
      <Captions />
    </section>
  );
}

function Scrubber() {
  const playback = usePlayback();
  const sequence = playback.sequence.value;
  const step = playback.transport.step.value;
  const count =
    sequence &&
    say(sequence.capped ? "learn.stepOfCapped" : "learn.stepOf", { step, count: sequence.length });
  return (
    <div class="scrubber">
      <input
        type="range"
        aria-label={say("learn.step")}
        aria-valuetext={count}
        max={sequence?.length ?? 0}
        value={step}
        style={{ "--played": step / (sequence?.length || 1) }}
        onInput={(event) => playback.transport.seek(event.currentTarget.valueAsNumber)}
      />
      <span aria-hidden="true">{count}</span>
    </div>
  );
}

function Speed() {
  const { speed } = usePlayback().transport;
  return (
    <select
      data-takes-shortcuts
      aria-label={say("learn.speed")}
      title={say("learn.speed")}
      value={speed.value}
      onChange={(event) => (speed.value = Number(event.currentTarget.value))}
    >
      {SPEEDS.map((factor) => (
        <option key={factor} value={factor}>{`${factor}×`}</option>
      ))}
    </select>
  );
}

function FullScreen() {
  const toggle = () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
  return (
    <span class="full-screen">
      <IconButton icon={Presentation} label={say("learn.fullScreen")} onClick={toggle} />
    </span>
  );
}

function Captions() {
  const playback = usePlayback();
  const captions = playback.sequence.value?.captions(playback.describedStep.value);
  // While it plays, a screen reader could not keep up.
  return (
    <div
      class="captions"
      aria-live={playback.transport.playing.value ? "off" : "polite"}
      aria-atomic="true"
    >
      {captions?.map(({ name, colour, text }, line) => (
        <p key={line}>
          {name && <b style={colour && { "--dot": `var(--${colour})` }}>{name}</b>} {text}
        </p>
      )) ?? <p class="hint">{playback.message.value}</p>}
    </div>
  );
}
