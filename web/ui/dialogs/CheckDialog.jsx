/** @import { Signal } from "@preact/signals" */
/** @import { Rules } from "../../model/types.js" */
import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { messageOf, sentence } from "../../model/words.js";
import { copyText } from "../../storage/clipboard.js";
import { bytesOf, chooseFile, saveFile, textOf } from "../../storage/files.js";
import { useApp } from "../app.js";
import { Dialog } from "../controls/Dialog.jsx";
import { useLane } from "../controls/useLane.js";
import { useResult } from "../controls/useResult.js";
import { Verdict } from "./Verdict.jsx";

// They outlast the dialog, which closes whenever a board is opened from it.
const input = signal("");
const output = signal("");

export function CheckDialog() {
  const { editor, engine } = useApp();
  const lane = useLane();
  const [status, setStatus] = useState("");
  const { value: checked, error } = useResult(() => {
    if (!input.value.trim() || !output.value.trim()) return undefined;
    return lane.run((service) => service.check(input.value, output.value));
  }, [input.value, output.value]);

  /** @param {Rules} rules */
  async function takeDiagnostic(rules) {
    output.value = "";
    input.value = await engine.once((service) => service.diagnosticInput(rules));
    const copied = await copyText(input.value);
    setStatus(`${copied ? "Copied. " : ""}Run your program on it, and paste what it prints.`);
  }

  async function takeOpenBoards() {
    const { puzzles } = editor.sheet.peek();
    try {
      input.value = await engine.once((service) => service.write(puzzles, "judge"));
      setStatus(
        engine.quick
          .losses(puzzles, "judge")
          .map(({ message }) => message)
          .join(" "),
      );
    } catch (problem) {
      setStatus(sentence(messageOf(problem)));
    }
  }

  return (
    <Dialog title="Why is my solution wrong?" wide>
      <p class="hint">
        Each common mistake gives its own output on a diagnostic input. Take one, or bring an input
        of your own.
      </p>
      <div class="row">
        <button type="button" onClick={() => takeDiagnostic("maze")}>
          Maze diagnostic
        </button>
        <button type="button" onClick={() => takeDiagnostic("curling")}>
          Curling diagnostic
        </button>
        <button type="button" onClick={takeOpenBoards}>
          The open boards
        </button>
      </div>
      <p role="status">{status}</p>
      <div class="pair">
        <TextBox label="Judge input" text={input} saves onProblem={setStatus} />
        <TextBox label="Your program's output" text={output} onProblem={setStatus} />
      </div>
      <p class="problem" role="alert">
        {error && sentence(`The input was not read: ${error.message}`)}
      </p>
      {checked && <Verdict {...checked} />}
    </Dialog>
  );
}

/** @param {{ label: string, text: Signal<string>, saves?: boolean, onProblem: (text: string) => void }} props */
function TextBox({ label, text, saves, onProblem }) {
  const { limits } = useApp().engine;
  /** @param {File | undefined} file */
  async function load(file) {
    try {
      if (file) text.value = textOf(await bytesOf(file, limits.inputBytes));
    } catch (error) {
      onProblem(sentence(messageOf(error)));
    }
  }
  return (
    <div>
      <div class="row">
        <h3>{label}</h3>
        {saves && text.value && (
          <button type="button" class="link" onClick={() => saveFile(text.value, "input", "txt")}>
            Save
          </button>
        )}
        <button
          type="button"
          class="link"
          aria-label={`${label} from a file`}
          onClick={() => chooseFile().then(load)}
        >
          From a file
        </button>
      </div>
      <textarea
        aria-label={label}
        rows={6}
        wrap="off"
        spellcheck={false}
        value={text.value}
        onDrop={(event) => load(event.dataTransfer?.files[0])}
        onInput={(event) => (text.value = event.currentTarget.value)}
      />
    </div>
  );
}
