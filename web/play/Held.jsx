import { useMemo } from "preact/hooks";
import { squaresWith } from "../model/edits.js";
import { specialName, specialsOn } from "../rules/specials.js";
import { SquarePicture } from "../ui/controls/SquarePicture.jsx";
import { figure, say } from "../words/say.js";
import { useGame } from "./game.js";

/** The board's keys, faint until they are taken, and the gems so far. */
export function Held() {
  const game = useGame();
  const puzzle = game.puzzle.value;
  const { keys, gem, gems } = useMemo(() => {
    const specials = specialsOn(puzzle);
    const gem = specials.find(({ kind }) => kind === "gem");
    const keys = specials.filter(({ kind }) => kind === "key");
    return { keys, gem, gems: gem ? squaresWith(puzzle, gem.content).length : 0 };
  }, [puzzle]);
  if (keys.length + gems === 0) return null;
  const turn = game.turn.value;
  const taken = gems - (turn?.gemsLeft ?? gems);
  return (
    <ul class="held" aria-label={say("play.held")}>
      {keys.map((key) => {
        const held = turn?.keys.includes(key.symbol);
        const label = say(held ? "play.holds" : "play.lacks", { name: specialName(key) });
        return (
          <li key={key.symbol} class={held ? "" : "lacking"} title={label}>
            <SquarePicture rules={puzzle.rules} content={key.content} />
            <span class="unseen">{label}</span>
          </li>
        );
      })}
      {gem && (
        <li title={specialName(gem)}>
          <SquarePicture rules={puzzle.rules} content={gem.content} />
          <span class="unseen">{specialName(gem)}</span> {figure(taken)}/{figure(gems)}
        </li>
      )}
    </ul>
  );
}
