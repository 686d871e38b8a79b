import { ChevronRight, Code, X } from "lucide-preact";
import { useApp } from "../ui/context.js";
import { IconButton } from "../ui/controls/IconButton.jsx";
import { preferences } from "../words/preferences.js";
import { say } from "../words/say.js";
import { DIRECTION_TABLES, LESSONS, lessonIn, openLesson } from "./lessons.js";
import { usePlayback } from "./playback.js";
import { SolutionsDialog } from "./solutions/SolutionsDialog.jsx";

/** The lesson that came with the board, if there is one. */
export function Lesson() {
  const app = useApp();
  const playback = usePlayback();
  const lesson = lessonIn(app.editor.workspace.value);
  if (!lesson) return null;
  const { id, solution } = lesson;
  const index = LESSONS.indexOf(lesson);
  const next = LESSONS[index + 1];
  return (
    <section key={id} class="lesson" aria-label={say("lessons.lesson")}>
      <div class="heading">
        <h2>{say("lessons.numbered", { number: index + 1, title: say(`lesson.${id}`) })}</h2>
        {solution && (
          <IconButton
            icon={Code}
            label={say("solutions.title")}
            onClick={() => (app.dialog.value = <SolutionsDialog first={solution} />)}
          />
        )}
        {next && (
          <IconButton
            icon={ChevronRight}
            label={say("lessons.next")}
            onClick={() => openLesson(app, next)}
          />
        )}
        <IconButton
          icon={X}
          label={say("lessons.close")}
          onClick={() => playback.note({ lesson: "" })}
        />
      </div>
      <p>{say(`lesson.${id}.text`)}</p>
      {id === "directions" && <pre lang="en">{DIRECTION_TABLES[preferences.value.notation]}</pre>}
      <p class="try">{say(`lesson.${id}.try`)}</p>
    </section>
  );
}
