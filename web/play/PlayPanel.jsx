import { Lightbulb, ListOrdered, RotateCcw, Undo2, X } from "lucide-preact";
import { useMemo } from "preact/hooks";
import { limitOf } from "../engine/engine.js";
import { diagonalsOf, specialsOn } from "../rules/specials.js";
import { useApp } from "../ui/context.js";
import { IconButton } from "../ui/controls/IconButton.jsx";
import { RulesButton } from "../ui/RulesDialog.jsx";
import { nameOf } from "../words/names.js";
import { figure, say } from "../words/say.js";
import { taskOf } from "./gallery.js";
import { useGame } from "./game.js";
import { Held } from "./Held.jsx";
import { LevelsDialog } from "./LevelsDialog.jsx";
import { parText } from "./par.js";
import { gameSentence, placeInPack, steeringSentence } from "./sentences.js";
import { Win } from "./Win.jsx";

/** A win takes the place of the controls, so that it neither hides nor moves the board. */
export function PlayPanel() {
  const won = useGame().arrived.value;
  return (
    <div class="panel play-panel">
      <Heading />
      <Score />
      <Controls hidden={won} />
      <div class="result" role="status" aria-label={say("play.result")}>
        {won && <Win />}
      </div>
    </div>
  );
}

function Heading() {
  const { editor, dialog } = useApp();
  const pack = editor.pack.value;
  const puzzle = editor.settled.value;
  const explains = useMemo(() => specialsOn(puzzle).length > 0 || diagonalsOf(puzzle), [puzzle]);
  return (
    <div class="level">
      {pack.puzzles.length > 1 && (
        <IconButton
          icon={ListOrdered}
          label={say("levels.title")}
          shortcut="L"
          onClick={() => (dialog.value = <LevelsDialog />)}
        />
      )}
      <hgroup>
        <h2>{nameOf(puzzle)}</h2>
        <p class="hint">{placeInPack(pack)}</p>
      </hgroup>
      {explains && <RulesButton />}
    </div>
  );
}

/** The count against par. */
function Score() {
  const { engine } = useApp();
  const game = useGame();
  const { rules } = game.puzzle.value;
  const limit = limitOf(engine.quick, game.puzzle.value);
  return (
    <section class="score" aria-label={say("play.score")}>
      <dl>
        <Tally title={say(`${rules}.tally`)} text={figure(game.score.value)} />
        <Tally
          title={say(engine.rules[rules].costs ? "play.parCost" : "page.par")}
          text={parText(game.par.value)}
        />
        {limit && <Tally title={say("page.limit")} text={figure(limit)} />}
      </dl>
      <Held />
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

/** @param {{ hidden: boolean }} props It keeps its room. */
function Controls({ hidden }) {
  const { engine } = useApp();
  const game = useGame();
  const puzzle = game.puzzle.value;
  const fresh = !game.moves.value;
  const standing = game.standing.value;
  const news = gameSentence(game);
  const thinking = game.remark.value?.about === "thinking";
  const actions = [
    {
      ...{ Icon: Undo2, label: say("page.undo"), shortcut: "U", run: () => game.undo() },
      idle: fresh && !game.record.value?.attempts.length,
    },
    {
      ...{ Icon: RotateCcw, label: say("play.restart"), shortcut: "R", run: () => game.restart() },
      idle: fresh,
    },
    {
      ...{ Icon: thinking ? X : Lightbulb, label: say(thinking ? "page.cancel" : "play.hint") },
      ...{ shortcut: "H", run: () => game.askHint(), idle: standing !== "playing" },
    },
  ];
  const over = standing !== "playing" && standing !== "won";
  return (
    <section class="controls" aria-label={say("play.game")} inert={hidden}>
      <div class={news ? "words with-news" : "words"}>
        <p class="task">{taskOf(engine, puzzle)}</p>
        <p class="steering hint">{steeringSentence(puzzle)}</p>
        <p class={over ? "news problem" : "news"} aria-live="polite">
          {news ??
            (!fresh && <span class="unseen">{say("play.at", { square: game.square.value })}</span>)}
        </p>
      </div>
      <div class="moves">
        {actions.map(({ Icon, label, shortcut, run, idle }) => (
          <button
            key={shortcut}
            type="button"
            title={say("page.withShortcut", { label, shortcut })}
            aria-disabled={idle}
            onClick={run}
          >
            <Icon /> <span>{label}</span>
          </button>
        ))}
      </div>
    </section>
  );
}
