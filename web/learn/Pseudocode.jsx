import { useEffect, useRef } from "preact/hooks";
import { limitOf } from "../engine/engine.js";
import { useApp } from "../ui/context.js";
import { say } from "../words/say.js";
import { usePlayback } from "./playback.js";
import { pseudocodeOf } from "./programs.js";
import { SEARCHES } from "./replay.js";

/**
 * The search on show, with the line that it has just run lit, and what its numbers mean.
 * @param {{ open: boolean }} props In a phone's sheet, which must follow that line.
 */
export function Pseudocode({ open }) {
  const { puzzle, engine } = useApp();
  const playback = usePlayback();
  const { rules } = puzzle.value;
  const limited = Boolean(limitOf(engine.quick, puzzle.value));
  const { search } = playback.place.value;
  const [replay] = playback.replays.value;
  const act = replay?.moment(playback.describedStep.value).act;
  const { frontier, number } = SEARCHES[search];
  const list = useRef(/** @type {HTMLOListElement | null} */ (null));
  useEffect(() => {
    if (open)
      list.current?.querySelector("[aria-current=step]")?.scrollIntoView({ block: "nearest" });
  }, [act, open]);
  return (
    <section class="in-sheet" aria-label={say("code.title")}>
      <ol ref={list} class="pseudocode">
        {pseudocodeOf(search, limited).map(([depth, words, ...acts]) => (
          <li style={{ "--depth": depth }} aria-current={act && acts.includes(act) && "step"}>
            {say(words)}
          </li>
        ))}
      </ol>
      <p class="about">{say(replay?.breaks ? "legend.positions" : `legend.${number}`)}</p>
      {frontier === "heap" && <p class="about">{say(`${rules}.estimate`)}</p>}
    </section>
  );
}
