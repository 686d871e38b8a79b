import { useApp } from "../ui/context.js";
import { Copied } from "../ui/controls/Copied.jsx";
import { Dialog } from "../ui/controls/Dialog.jsx";
import { useResult } from "../ui/controls/useResult.js";
import { useWorker } from "../ui/controls/useWorker.js";
import { say, sentence } from "../words/say.js";

/** @param {{ problem?: string }} props Without one, each board's own rules say what is printed. */
export function OutputDialog({ problem }) {
  const { puzzles } = useApp().editor.pack.value;
  const worker = useWorker();
  const { value, error } = useResult(
    () =>
      worker.run((service) =>
        problem ? service.problemOutput(problem, puzzles) : service.judgeOutput(puzzles),
      ),
    [puzzles],
  );
  return (
    <Dialog title={say("contest.output")}>
      {value && (
        <Copied
          label={say("contest.output")}
          text={value}
          rows={Math.min(puzzles.length + 1, 12)}
        />
      )}
      {error && <p class="problem">{sentence(error)}</p>}
      {!value && !error && <p>{say("contest.solving", { count: puzzles.length })}</p>}
    </Dialog>
  );
}
