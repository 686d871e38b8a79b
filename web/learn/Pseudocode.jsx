import { useApp } from "../ui/context.js";
import { say } from "../words/say.js";
import { pseudocodeOf } from "./programs.js";
import { SEARCHES } from "./replay.js";

/** The search on show, with the line that it has just run lit, and what its numbers mean. */
export function Pseudocode() {
  const { playback, puzzle } = useApp();
  const { rules, maxThrows } = puzzle.value;
  const { search } = playback.place.value;
  const [replay] = playback.replays.value;
  const act = replay?.moment(playback.step.value).act;
  const { frontier, number } = SEARCHES[search];
  return (
    <section class="in-sheet" aria-label={say("code.title")}>
      <ol class="pseudocode">
        {pseudocodeOf(search, maxThrows !== null).map(([depth, words, ...acts]) => (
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
