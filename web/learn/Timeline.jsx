import { Pause, Play, StepBack, StepForward } from "lucide-preact";
import { useApp } from "../ui/context.js";
import { IconButton } from "../ui/controls/IconButton.jsx";
import { say } from "../words/say.js";
import { SPEEDS } from "./playback.js";

/** The scrubber's notches until a recording gives it a length. */
const RESTING_NOTCHES = 100;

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
      </div>
      <Speed />
      <Views />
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
        max={film?.length ?? RESTING_NOTCHES}
        value={step}
        style={{ "--played": step / (film?.length || 1) }}
        onInput={({ currentTarget: { valueAsNumber } }) =>
          film ? playback.seek(valueAsNumber) : playback.seekPart(valueAsNumber / RESTING_NOTCHES)
        }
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

function Views() {
  const { playback } = useApp();
  const shown = playback.view.value;
  return (
    <fieldset class="segments" aria-label={say("learn.view")}>
      <button type="button" aria-pressed={!shown} onClick={() => playback.rest()}>
        {say("learn.result")}
      </button>
      {playback.views.value.map((view) => (
        <button
          key={view}
          type="button"
          aria-pressed={view === shown}
          onClick={() => playback.show(view)}
        >
          {view.title()}
        </button>
      ))}
    </fieldset>
  );
}

function Captions() {
  const { playback } = useApp();
  const captions = playback.film.value?.captions(playback.step.value);
  // While it plays, a screen reader could not keep up.
  return (
    <div class="captions" aria-live={playback.playing.value ? "off" : "polite"} aria-atomic="true">
      {captions?.map(({ hand, text }, line) => (
        <p key={line} class={hand ?? (line > 0 ? "hint" : "")}>
          {hand && <b>{say(`learn.${hand}`)}</b>}
          {text}
        </p>
      )) ?? <p class="hint">{playback.message.value || say("learn.invitation")}</p>}
    </div>
  );
}
