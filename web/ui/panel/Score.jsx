/** @import { Answer } from "../../model/types.js" */
import { ArrowRight, Copy } from "lucide-preact";
import { figure } from "../../model/words.js";
import { LONGEST_LINK, pageAddress } from "../../storage/address.js";
import { copyText } from "../../storage/clipboard.js";
import { useApp } from "../app.js";
import { useLane } from "../controls/useLane.js";
import { againstPar, boast, hintsPhrase } from "../wording/game.js";
import { answerSentences, RULE_WORDS } from "../wording/puzzles.js";

/** The count against par, and after a win the rest. */
export function Score() {
  const { game, solving, engine } = useApp();
  const { puzzle, answer } = solving.shown.value;
  const par = answer?.routes.shortest.count;
  const limit = engine.rules[puzzle.rules].defaultLimit && puzzle.maxThrows;
  return (
    <section aria-label="Score">
      <dl class="score">
        <Tally title={`${RULE_WORDS[puzzle.rules].unit}s`} text={figure(game.score.value)} />
        <Tally title="par" text={par ? figure(par) : answer ? "–" : "…"} />
        {limit && <Tally title="limit" text={figure(limit)} />}
      </dl>
      <div role="status">
        {game.standing.value === "won" && answer && par && <Win answer={answer} par={par} />}
      </div>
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

/** @param {{ answer: Answer, par: number }} props */
function Win({ answer, par }) {
  const app = useApp();
  const { game, gallery } = app;
  const lane = useLane();
  const puzzle = game.puzzle.value;
  const line = boast(puzzle, game.score.value, par, game.hintsUsed.value);
  const next = gallery.after(puzzle);

  async function copy() {
    const link = await app.engine.write([puzzle], "link", lane, {
      base: pageAddress(),
      play: true,
    });
    if (!link) return;
    const copied = await copyText(link.length > LONGEST_LINK ? line : `${line}\n${link}`);
    app.say(copied ? "Copied, with a link to play it." : "The browser kept the clipboard closed.");
  }

  return (
    <div class="win">
      <h2>
        {againstPar(game.score.value, par)}, with {hintsPhrase(game.hintsUsed.value)}
      </h2>
      {puzzle.rules === "maze" && <p>{answerSentences(puzzle, answer)}</p>}
      <p class="hint">{line}</p>
      <div class="row even">
        <button type="button" onClick={copy}>
          <Copy /> Copy result
        </button>
        {next && (
          <button type="button" class="primary" onClick={() => app.open([next], { play: true })}>
            Next puzzle <ArrowRight />
          </button>
        )}
      </div>
    </div>
  );
}
