import { useState } from "preact/hooks";
import { bytesOf, chooseFile } from "../storage/files.js";
import { useApp } from "./app.js";
import { Dialog } from "./Dialog.jsx";
import { useLane } from "./useLane.js";
import { sentence } from "./wording.js";

export function ImportDialog() {
  const { editor, dialog } = useApp();
  const lane = useLane();
  const [text, setText] = useState("");
  const [problem, setProblem] = useState("");

  /** @param {string | File | undefined} source */
  async function open(source) {
    if (source === undefined) return;
    try {
      const input = typeof source === "string" ? source : await bytesOf(source);
      const reading = await lane.run((service) => service.read(input));
      if (!reading) return;
      editor.open(reading.puzzles);
      dialog.value = null;
    } catch (error) {
      setProblem(sentence(/** @type {Error} */ (error).message));
    }
  }

  return (
    <Dialog title="Import">
      <textarea
        aria-label="Text to import"
        placeholder="Paste judge input, a Cornice file or a link"
        rows={12}
        wrap="off"
        spellcheck={false}
        autofocus
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <p class="problem" role="alert">
        {problem}
      </p>
      <div class="buttons">
        <button type="button" onClick={() => chooseFile().then(open)}>
          Choose a file…
        </button>
        <button type="button" class="primary" disabled={!text} onClick={() => open(text)}>
          Open
        </button>
      </div>
    </Dialog>
  );
}
