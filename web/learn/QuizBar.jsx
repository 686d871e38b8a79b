/** @import { Playback } from "./playback.js" */
import { Copy, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { copyText } from "../storage/clipboard.js";
import { useApp } from "../ui/context.js";
import { IconButton } from "../ui/controls/IconButton.jsx";
import { nameOf } from "../words/names.js";
import { coordinates, joined, say } from "../words/say.js";
import { usePlayback } from "./playback.js";
import { QUESTIONS } from "./quiz.js";
import { whyItWaits } from "./quizSentences.js";
import { sideName } from "./sentences.js";

/** It takes the timeline's place, which could be scrubbed to the answers. */
export function QuizBar() {
  const playback = usePlayback();
  const { quiz } = playback;
  const [marks, ended] = [quiz.marks.value, quiz.ended.value];
  const places = ended ? marks : marks.padEnd(QUESTIONS, "-");
  return (
    <section class="bar timeline quiz" aria-label={say("quiz.title")}>
      <div class="transport">
        <ol class="marks" aria-hidden="true">
          {[...places].map((mark) => (
            <li data-mark={mark}>{{ 1: "✓", 0: "✕" }[mark]}</li>
          ))}
        </ol>
        {ended ? (
          <button key="again" type="button" onClick={() => quiz.beginAgain()}>
            {say("quiz.again")}
          </button>
        ) : (
          <button
            key="show"
            type="button"
            aria-disabled={!quiz.question.value}
            onClick={() => quiz.showAnswer()}
          >
            {say("quiz.show")}
          </button>
        )}
        <IconButton icon={X} label={say("quiz.stop")} onClick={() => quiz.stop()} />
      </div>
      <div class="captions" aria-live="polite" aria-atomic="true">
        {ended ? <Score marks={marks} /> : <p>{promptOf(playback)}</p>}
      </div>
      <p class="unseen" aria-live="assertive">
        {quiz.cursor.value && coordinates(quiz.cursor.value)}
      </p>
    </section>
  );
}

/** @param {Playback} playback */
function promptOf({ quiz, replays, message }) {
  const [guessed, question] = [quiz.guessed.value, quiz.question.value];
  const [replay] = replays.value;
  if (!replay) return message.value;
  if (!guessed) return say("quiz.ask");
  const { square, right, shown } = guessed;
  if (right)
    return joined([say(shown ? "quiz.shown" : "quiz.right", { square }), say("quiz.next")]);
  return question && whyItWaits(replay, question, square);
}

/** @param {{ marks: string }} props */
function Score({ marks }) {
  const { puzzle } = useApp();
  const [side] = usePlayback().place.value.sides;
  const [copied, setCopied] = useState(/** @type {boolean | undefined} */ (undefined));
  if (!marks) return <p>{say("quiz.nothing")}</p>;
  const text = say("quiz.score", {
    name: nameOf(puzzle.value),
    search: sideName(side),
    right: marks.replaceAll("0", "").length,
    count: marks.length,
  });
  return (
    <p>
      <b class="score-line">{text}</b>{" "}
      <button type="button" class="link" onClick={() => copyText(text).then(setCopied)}>
        <Copy /> {say("quiz.copy")}
      </button>{" "}
      {copied !== undefined && say(copied ? "page.copied" : "page.copyByHand")}
    </p>
  );
}
