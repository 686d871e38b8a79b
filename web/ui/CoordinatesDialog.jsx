import { CHOICES, prefer, preferences } from "../words/preferences.js";
import { say } from "../words/say.js";
import { useApp } from "./context.js";
import { Dialog } from "./controls/Dialog.jsx";
import { Segments } from "./controls/Segments.jsx";

export function CoordinatesDialog() {
  const { start, goal } = useApp().editor.settled.value;
  const { notation, origin, rulers } = preferences.value;
  return (
    <Dialog title={say("notation.title")}>
      <Segments
        label={say("notation.order")}
        value={notation}
        options={CHOICES.notation.map((option) => [option, say(`notation.${option}`)])}
        onChange={(chosen) => prefer({ notation: chosen })}
      />
      <Segments
        label={say("notation.origin")}
        value={origin}
        options={CHOICES.origin.map((number) => [number, say("notation.from", { number })])}
        onChange={(chosen) => prefer({ origin: chosen })}
      />
      <label>
        <input type="checkbox" checked={rulers} onChange={() => prefer({ rulers: !rulers })} />
        {say("notation.rulers")}
      </label>
      <p aria-live="polite">{say("notation.example", { start, goal })}</p>
      <p class="hint">{say(`notation.${notation}.about`)}</p>
    </Dialog>
  );
}
