import { Lightbulb, RotateCcw, Undo2 } from "lucide-preact";
import { useApp } from "../app.js";
import { gameSentence } from "../wording/game.js";

export function PlayBar() {
  const { game } = useApp();
  const fresh = game.turns.value.length === 0;
  return (
    <section class="play-bar" aria-label="Game">
      <div class="row even">
        <button type="button" title="Undo (U)" aria-disabled={fresh} onClick={() => game.undo()}>
          <Undo2 /> Undo
        </button>
        <button
          type="button"
          title="Restart (R)"
          aria-disabled={fresh}
          onClick={() => game.restart()}
        >
          <RotateCcw /> Restart
        </button>
        <button
          type="button"
          title="Hint (H)"
          aria-disabled={game.standing.value !== "playing"}
          onClick={() => game.askHint()}
        >
          <Lightbulb /> Hint
        </button>
      </div>
      <p aria-live="polite">{gameSentence(game)}</p>
    </section>
  );
}
