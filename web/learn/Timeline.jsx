import { Pause, Play, StepBack, StepForward } from "lucide-preact";
import { useApp } from "../ui/context.js";
import { IconButton } from "../ui/controls/IconButton.jsx";
import { say } from "../words/say.js";
import { SPEEDS } from "./playback.js";

export function Timeline() {
  const { playback } = useApp();
  const playing = playback.playing.value;
  return (
    <section class="bar timeline" aria-label={say("learn.timeline")}>
      <div class="transport">
        <IconButton
          icon={playing ? Pause : Play}
          label={say(playing ? "learn.pause" : "learn.play")}
          shortcut="P"
          onClick={() => playback.toggle()}
        />
        <IconButton
          icon={StepBack}
          label={say("learn.stepBack")}
          shortcut=","
          onClick={() => playback.stepBy(-1)}
        />
        <IconButton
          icon={StepForward}
          label={say("learn.stepOn")}
          shortcut="."
          onClick={() => playback.stepBy(1)}
        />
        <Scrubber />
        <Speed />
      </div>
      <Captions />
    </section>
  );
}

function Scrubber() {
  const { playback } = useApp();
  const film = playback.film.value;
  const step = playback.step.value;
  const count =
    film && say(film.capped ? "learn.stepOfCapped" : "learn.stepOf", { step, count: film.length });
  return (
    <div class="scrubber">
      <input
        type="range"
        aria-label={say("learn.step")}
        aria-valuetext={count}
        max={film?.length ?? 0}
        value={step}
        style={{ "--played": step / (film?.length || 1) }}
        onInput={(event) => playback.seek(event.currentTarget.valueAsNumber)}
      />
      <span aria-hidden="true">{count}</span>
    </div>
  );
}

function Speed() {
  const { speed } = useApp().playback;
  return (
    <select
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

function Captions() {
  const { playback } = useApp();
  const captions = playback.film.value?.captions(playback.toldStep.value);
  // While it plays, a screen reader could not keep up.
  return (
    <div class="captions" aria-live={playback.playing.value ? "off" : "polite"} aria-atomic="true">
      {captions?.map(({ name, colour, text }, line) => (
        <p key={line}>
          {name && <b style={colour && { "--dot": `var(--${colour})` }}>{name}</b>} {text}
        </p>
      )) ?? <p class="hint">{playback.message.value}</p>}
    </div>
  );
}
