import { Pause, Play, StepBack, StepForward } from "lucide-preact";
import { figure } from "../../model/words.js";
import { SPEEDS } from "../../timeline/playback.js";
import { useApp } from "../app.js";
import { IconButton } from "../controls/IconButton.jsx";

/** The scrubber's notches until a recording gives it a length. */
const RESTING_NOTCHES = 100;

export function Timeline() {
  const { playback } = useApp();
  const playing = playback.playing.value;
  return (
    <section class="timeline" aria-label="Timeline">
      <div class="transport">
        <IconButton
          icon={playing ? Pause : Play}
          label={playing ? "Pause" : "Play the steps"}
          shortcut="P"
          onClick={() => playback.toggle()}
        />
        <IconButton
          icon={StepBack}
          label="Step back"
          shortcut=","
          onClick={() => playback.stepBy(-1)}
        />
        <IconButton
          icon={StepForward}
          label="Step on"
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
  const count = film && `${figure(step)} of ${figure(film.length)}${film.capped ? ", capped" : ""}`;
  return (
    <div class="scrubber">
      <input
        type="range"
        aria-label="Step"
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
      aria-label="Speed"
      title="Speed ([ and ])"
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
    <fieldset class="segments" aria-label="View">
      <button type="button" aria-pressed={!shown} onClick={() => playback.rest()}>
        Result
      </button>
      {playback.views.value.map((view) => (
        <button
          key={view.title}
          type="button"
          aria-pressed={view === shown}
          onClick={() => playback.show(view)}
        >
          {view.title}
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
          {hand && <b>{hand === "left" ? "Left: " : "Right: "}</b>}
          {text}
        </p>
      )) ?? (
        <p class="hint">
          {playback.message.value || "Press play to see how it is solved, step by step."}
        </p>
      )}
    </div>
  );
}
