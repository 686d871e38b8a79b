import { signal } from "@preact/signals";
import { useApp } from "../ui/context.js";
import { Dialog } from "../ui/controls/Dialog.jsx";
import { Segments } from "../ui/controls/Segments.jsx";
import { say } from "../words/say.js";
import { mayHaveCompiler } from "./compiler.js";
import { OutputForm } from "./OutputForm.jsx";
import { ProgramForm } from "./ProgramForm.jsx";
import { ProgramCheck } from "./programCheck.js";

const WAYS = /** @type {const} */ (["source", "output"]);

// They outlast the dialog, which closes whenever a board is opened from it.
const way = signal(WAYS[mayHaveCompiler ? 0 : 1]);
/** @type {ProgramCheck} */
let check;

export function CheckDialog() {
  const { engine } = useApp();
  check ??= new ProgramCheck(engine);

  /** @param {string} source */
  function takeSource(source) {
    check.forget();
    check.edit(source);
    way.value = "source";
  }

  return (
    <Dialog title={say("check.title")} wide>
      {mayHaveCompiler ? (
        <div class="check-ways">
          <Segments
            label={say("check.way")}
            value={way.value}
            options={WAYS.map((name) => [name, say(`check.way.${name}`)])}
            onChange={(chosen) => (way.value = chosen)}
          />
        </div>
      ) : (
        <p>{say("program.absent")}</p>
      )}
      {way.value === "source" ? (
        <ProgramForm check={check} />
      ) : (
        <OutputForm onSource={takeSource} />
      )}
    </Dialog>
  );
}
