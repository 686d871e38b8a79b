/** @import { App } from "../page/app.js" */
/** @import { Game } from "./game.js" */

import { ArrowRight, Copy, RotateCcw } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { ruleSetOf } from "../rules/index.js";
import { answerSentences } from "../rules/sentences.js";
import { copyText } from "../storage/clipboard.js";
import { LONGEST_LINK } from "../storage/link.js";
import { pageAddress } from "../storage/query.js";
import { useApp } from "../ui/context.js";
import { Copied } from "../ui/controls/Copied.jsx";
import { Dialog } from "../ui/controls/Dialog.jsx";
import { IconButton } from "../ui/controls/IconButton.jsx";
import { useWorker } from "../ui/controls/useWorker.js";
import { dateNamedIn, nameOf } from "../words/names.js";
import { joined, say } from "../words/say.js";
import { GalleryDialog } from "./GalleryDialog.jsx";
import { useGame } from "./game.js";
import { dailyIsWaiting, firstUnwon, wayOn } from "./onward.js";
import { Stars } from "./Stars.jsx";
import { MOST_STARS } from "./scores.js";
import { boast, placeInPack, verdictOn } from "./sentences.js";

export function Win() {
  const app = useApp();
  const { engine, dialog } = app;
  const game = useGame();
  const worker = useWorker();
  const puzzle = game.puzzle.value;
  const goOn = wayOn(app);
  const onward = useRef(/** @type {HTMLButtonElement | null} */ (null));
  useLayoutEffect(() => {
    if (game.justWon.peek()) onward.current?.focus({ preventScroll: true });
  }, []);

  async function copy() {
    const line = boast(
      game,
      [placeInPack(app.editor.pack.peek()), nameOf(puzzle)].filter(Boolean).join(" · "),
    );
    const link = await engine.write([puzzle], "link", worker, { base: pageAddress(), play: true });
    if (!link) return;
    const fits = link.length <= LONGEST_LINK;
    const text = fits ? `${line}\n${link}` : line;
    if (await copyText(text)) app.notices.say(say(fits ? "play.copied" : "page.copied"));
    else dialog.value = <ResultDialog text={text} />;
  }

  return (
    <div class={game.justWon.value ? "win cheering" : "win"}>
      <Stars count={game.stars.value} />
      <h3>{verdictOn(game)}</h3>
      <p class="hint">{afterword(app, game, Boolean(goOn))}</p>
      <div class="moves">
        <IconButton
          icon={RotateCcw}
          label={say("play.again")}
          shortcut="R"
          onClick={() => game.restart()}
        />
        <button type="button" onClick={copy}>
          <Copy /> <span>{say("play.copy")}</span>
        </button>
        {(goOn || !app.embedded) && (
          <button
            ref={onward}
            type="button"
            class="primary"
            onClick={goOn ?? (() => (dialog.value = <GalleryDialog />))}
          >
            {say(goOn ? "play.next" : "play.more")} <ArrowRight />
          </button>
        )}
      </div>
    </div>
  );
}

/** Where the clipboard is closed. @param {{ text: string }} props */
const ResultDialog = ({ text }) => (
  <Dialog title={say("play.result")}>
    <Copied label={say("play.result")} text={text} rows={4} />
  </Dialog>
);

/** The one thing most worth adding to a win. @param {App} app @param {Game} game @param {boolean} goesOn */
function afterword(app, game, goesOn) {
  const { editor, solving } = app;
  const { puzzle, answer } = solving.shown.value;
  const { puzzles } = editor.pack.value;
  const { scores } = game;
  const waiting = dailyIsWaiting(app);
  if (waiting || (dateNamedIn(puzzle.name) && scores.wonToday && !app.embedded)) {
    const streak = scores.streak > 0 && say("daily.streak", { count: scores.streak });
    return joined([streak, say(waiting ? "daily.waiting" : "daily.tomorrow")]);
  }
  if (puzzles.length > 1 && !goesOn && firstUnwon(app, puzzles) < 0) {
    const most = puzzles.length * MOST_STARS;
    return say("levels.complete", { count: scores.starsIn(puzzles), most });
  }
  if (!answer) return say("play.parUnproved");
  const hands = ruleSetOf(puzzle).routes.filter((name) => name !== "shortest");
  if (hands.length > 0) return answerSentences(puzzle, answer, undefined, hands);
  return game.stars.value < MOST_STARS ? say("play.forThreeStars") : "";
}
