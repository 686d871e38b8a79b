import { useSignal, useSignalEffect } from "@preact/signals";
import { answerSentences } from "../rules/sentences.js";
import { useApp } from "../ui/context.js";
import { joined } from "../words/say.js";
import { refinementSentence } from "./analysis/sentences.js";
import { useDraw } from "./draw.js";

/** Results wait for a lull, so that a stroke does not read out each of its answers. */
const LULL_MS = 500;

/** Tells a screen reader of the cursor's square and of each new result. */
export function Announcer() {
  const { solving } = useApp();
  const { announcement, authoring } = useDraw();
  const results = useSignal("");
  useSignalEffect(() => {
    const { puzzle, answer, beyond } = solving.shown.value;
    if (!answer) return;
    const refined = authoring.refined.value;
    const text = joined([
      refined && refinementSentence(refined.aim, refined.found),
      answerSentences(puzzle, answer, beyond),
    ]);
    const timer = setTimeout(() => (results.value = text), LULL_MS);
    return () => clearTimeout(timer);
  });
  return (
    <div class="unseen">
      <p aria-live="assertive">{announcement.value}</p>
      <p aria-live="polite">{results.value}</p>
    </div>
  );
}
