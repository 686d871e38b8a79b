import { useApp } from "../ui/context.js";
import { figure, say } from "../words/say.js";

/** The count against par. */
export function Score() {
  const { game, solving, engine } = useApp();
  const { puzzle, answer } = solving.shown.value;
  const par = answer?.routes.shortest.count;
  const limit = engine.rules[puzzle.rules].defaultLimit && puzzle.maxThrows;
  return (
    <section aria-label={say("play.score")}>
      <dl class="score">
        <Tally title={say(`${puzzle.rules}.tally`)} text={figure(game.score.value)} />
        <Tally title={say("page.par")} text={par ? figure(par) : answer ? "–" : "…"} />
        {limit && <Tally title={say("page.limit")} text={figure(limit)} />}
      </dl>
    </section>
  );
}

/** @param {{ title: string, text: string }} props */
const Tally = ({ title, text }) => (
  <div>
    <dt>{title}</dt>
    <dd>{text}</dd>
  </div>
);
