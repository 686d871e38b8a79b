import { useApp } from "../../ui/context.js";
import { say } from "../../words/say.js";
import { useDraw } from "../draw.js";
import { mayHaveTraps } from "./traps.js";

export function TrapsSwitch() {
  const { editor } = useApp();
  const { on, found } = useDraw().authoring.traps;
  if (!mayHaveTraps(editor.settled.value)) return null;
  return (
    <section class="traps in-sheet">
      <label>
        <input type="checkbox" checked={on.value} onChange={() => (on.value = !on.value)} />
        {say("traps.show")}
      </label>
      {on.value && (
        <p class="hint" aria-live="polite">
          {found.value ? trapsSentence(found.value.squares) : say("traps.working")}
        </p>
      )}
    </section>
  );
}

/** @param {Uint8Array | null} squares */
function trapsSentence(squares) {
  if (!squares) return say("traps.gaveUp");
  const count = squares.reduce((sum, trap) => sum + trap, 0);
  return count > 0 ? say("traps.found", { count }) : say("traps.none");
}
