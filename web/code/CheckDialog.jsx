import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { useApp } from "../ui/context.js";
import { Dialog } from "../ui/controls/Dialog.jsx";
import { Segments } from "../ui/controls/Segments.jsx";
import { say } from "../words/say.js";
import { mayHaveCompiler } from "./languages/index.js";
import { OutputForm } from "./OutputForm.jsx";
import { ProgramForm } from "./ProgramForm.jsx";
import { ProgramCheck } from "./programCheck.js";
import "./check.css";

const WAYS = /** @type {const} */ (["source", "output"]);

// They outlast the dialog, which closes whenever a board is opened from it.
const way = signal(WAYS[mayHaveCompiler ? 0 : 1]);
/** @type {ProgramCheck} */
let check;

/** @param {{ first?: string | File }} props A source to begin with. */
export function CheckDialog({ first }) {
  const { engine } = useApp();
  check ??= new ProgramCheck(engine);

  /** @param {string | File} source */
  function takeSource(source) {
    check.take(source);
    way.value = "source";
  }
  useLayoutEffect(() => {
    if (first) takeSource(first);
  }, []);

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
