import { counted, sentence } from "../../model/words.js";
import { useApp } from "../app.js";
import { Copied } from "../controls/Copied.jsx";
import { Dialog } from "../controls/Dialog.jsx";
import { useLane } from "../controls/useLane.js";
import { useResult } from "../controls/useResult.js";

export function OutputDialog() {
  const { puzzles } = useApp().editor.sheet.value;
  const lane = useLane();
  const { value, error } = useResult(
    () => lane.run((service) => service.judgeOutput(puzzles)),
    [puzzles],
  );
  return (
    <Dialog title="Judge output">
      {value && (
        <Copied label="Judge output" text={value} rows={Math.min(puzzles.length + 1, 12)} />
      )}
      {error && <p class="problem">{sentence(error.message)}</p>}
      {!value && !error && <p>Solving {counted(puzzles.length, "board")}…</p>}
    </Dialog>
  );
}
