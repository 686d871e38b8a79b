import { Lightbulb, RotateCcw, Undo2 } from "lucide-preact";
import { useApp } from "../ui/context.js";
import { say } from "../words/say.js";
import { gameSentence } from "./sentences.js";

export function PlayBar() {
  const { game } = useApp();
  const fresh = !game.moves.value;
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
      ...{ Icon: Lightbulb, label: say("play.hint"), shortcut: "H", run: () => game.askHint() },
      idle: game.standing.value !== "playing",
    },
  ];
  return (
    <section class="bar play-bar" aria-label={say("play.game")}>
      <div class="row even">
        {actions.map(({ Icon, label, shortcut, run, idle }) => (
          <button
            key={shortcut}
            type="button"
            title={say("page.withShortcut", { label, shortcut })}
            aria-disabled={idle}
            onClick={run}
          >
            <Icon /> {label}
          </button>
        ))}
      </div>
      <p aria-live="polite">{gameSentence(game)}</p>
    </section>
  );
}
