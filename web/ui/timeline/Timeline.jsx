/** @import { ReadonlySignal } from "@preact/signals" */
/** @import { ComponentChildren } from "preact" */
/** @import { Sequence, Transport } from "./transport.js" */
import { Pause, Play, StepBack, StepForward } from "lucide-preact";
import { say } from "../../words/say.js";
import { IconButton } from "../controls/IconButton.jsx";
import { SPEEDS } from "./transport.js";
import "./timeline.css";

/**
 * @typedef {object} Player
 * @property {Transport} transport
 * @property {ReadonlySignal<Sequence | undefined>} sequence
 * @property {ReadonlySignal<string>} message Why there is no sequence.
 * @property {ReadonlySignal<number>} describedStep
 */

/** Play, the steps and the sentence for each. @param {{ player: Player, children?: ComponentChildren }} props */
export function Timeline({ player, children }) {
  const { transport } = player;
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
        <Scrubber player={player} />
        <Speed player={player} />
        {children}
      </div>
      <Captions player={player} />
    </section>
  );
}

/** @param {{ player: Player }} props */
function Scrubber({ player }) {
  const sequence = player.sequence.value;
  const step = player.transport.step.value;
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
        onInput={(event) => player.transport.seek(event.currentTarget.valueAsNumber)}
      />
      <span aria-hidden="true">{count}</span>
    </div>
  );
}

/** @param {{ player: Player }} props */
function Speed({ player }) {
  const { speed } = player.transport;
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

/** @param {{ player: Player }} props */
function Captions({ player }) {
  const captions = player.sequence.value?.captions(player.describedStep.value);
  // While it plays, a screen reader could not keep up.
  return (
    <div
      class="captions"
      aria-live={player.transport.playing.value ? "off" : "polite"}
      aria-atomic="true"
    >
      {captions?.map(({ name, colour, text }, line) => (
        <p key={line}>
          {name && <b style={colour && { "--dot": `var(--${colour})` }}>{name}</b>} {text}
        </p>
      )) ?? <p class="hint">{player.message.value}</p>}
    </div>
  );
}
