import { ArrowRight, Copy } from "lucide-preact";
import { ruleSetOf } from "../rules/index.js";
import { answerSentences } from "../rules/sentences.js";
import { LONGEST_LINK, pageAddress } from "../storage/address.js";
import { copyText } from "../storage/clipboard.js";
import { useApp } from "../ui/context.js";
import { useLane } from "../ui/controls/useLane.js";
import { say } from "../words/say.js";
import { afterInGallery } from "./gallery.js";
import { againstPar, boast, helpPhrase } from "./sentences.js";

/** It lies over the board, so that a win moves nothing. */
export function Win() {
  const { game } = useApp();
  return (
    <div role="status" aria-label={say("play.result")}>
      {game.standing.value === "won" && <Result />}
    </div>
  );
}

function Result() {
  const app = useApp();
  const { game, engine } = app;
  const lane = useLane();
  const { puzzle, answer } = app.solving.shown.value;
  const [score, record] = [game.score.value, game.record.value];
  const par = answer?.routes.shortest.count;
  if (!answer || !par || !record) return null;
  const line = boast(puzzle, score, par, record);
  const next = afterInGallery(engine, puzzle);

  async function copy() {
    const link = await engine.write([puzzle], "link", lane, { base: pageAddress(), play: true });
    if (!link) return;
    const fits = link.length <= LONGEST_LINK;
    const copied = await copyText(fits ? `${line}\n${link}` : line);
    app.notices.say(say(copied ? (fits ? "play.copied" : "page.copied") : "page.clipboardClosed"));
  }

  return (
    <div class="win">
      <h2>{say("play.verdict", { score: againstPar(score, par), help: helpPhrase(record) })}</h2>
      {ruleSetOf(puzzle).routes.length > 1 && <p class="hint">{answerSentences(puzzle, answer)}</p>}
      <div class="row even">
        <button type="button" onClick={copy}>
          <Copy /> {say("play.copy")}
        </button>
        {next && (
          <button
            type="button"
            class="primary"
            onClick={() => app.open([next], { challenge: true })}
          >
            {say("play.next")} <ArrowRight />
          </button>
        )}
      </div>
    </div>
  );
}
