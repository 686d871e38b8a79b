/** @import { CodeLine } from "./programs.js" */
import { useEffect, useRef } from "preact/hooks";
import { limitOf } from "../engine/engine.js";
import { useApp } from "../ui/context.js";
import { joined, say } from "../words/say.js";
import { SEARCHES } from "./place.js";
import { usePlayback } from "./playback.js";
import { pseudocodeOf } from "./programs.js";
import { waysOf } from "./sentences.js";

/**
 * The search on show, with the line that it has just run lit, and what its numbers mean.
 * @param {{ open: boolean }} props In a phone's sheet, which must follow that line.
 */
export function Pseudocode({ open }) {
  const { puzzle, engine } = useApp();
  const playback = usePlayback();
  const { rules } = puzzle.value;
  const limited = Boolean(limitOf(engine.quick, puzzle.value));
  const [{ search, choices }] = playback.place.value.sides;
  const [replay] = playback.replays.value;
  const act = replay?.moment(playback.describedStep.value).act;
  const { number } = SEARCHES[search];
  const list = useRef(/** @type {HTMLOListElement | null} */ (null));
  useEffect(() => {
    if (open)
      list.current?.querySelector("[aria-current=step]")?.scrollIntoView({ block: "nearest" });
  }, [act, open]);
  const { estimate, weight, ties } = choices;

  /** @param {CodeLine[1]} words */
  function lineOf(words) {
    if (words === "code.eachWay") return say(words, { ways: replay ? waysOf(replay) : "…" });
    const tied = ties && words.startsWith("code.take.");
    return tied ? say("code.ties", { line: say(words), rule: say(`ties.${ties}`) }) : say(words);
  }

  const about = joined([
    estimate ? say(`estimate.${estimate}.about`) : say(`${rules}.estimate`),
    weight !== undefined && say("estimate.weighted", { weight }),
  ]);
  return (
    <section class="in-sheet" aria-label={say("code.title")}>
      <ol ref={list} class="pseudocode">
        {pseudocodeOf(search, limited).map(([depth, words, ...acts]) => (
          <li style={{ "--depth": depth }} aria-current={act && acts.includes(act) && "step"}>
            {lineOf(words)}
          </li>
        ))}
      </ol>
      <p class="about">{say(replay?.breaks ? "legend.positions" : `legend.${number}`)}</p>
      {number !== "g" && <p class="about">{about}</p>}
    </section>
  );
}
