import { X } from "lucide-preact";
import { useApp } from "../ui/context.js";
import { IconButton } from "../ui/controls/IconButton.jsx";
import { preferences } from "../words/preferences.js";
import { say } from "../words/say.js";
import { DIRECTION_TABLES, LESSONS, openLesson } from "./lessons.js";
import { SolutionsDialog } from "./solutions/SolutionsDialog.jsx";

/** The lesson that came with the board, if there is one. */
export function Lesson() {
  const app = useApp();
  const index = LESSONS.findIndex(({ id }) => id === app.editor.workspace.value.learn?.lesson);
  if (index < 0) return null;
  const { id, solution } = LESSONS[index];
  const next = LESSONS[index + 1];
  return (
    <section key={id} class="lesson" aria-label={say("lessons.lesson")}>
      <div class="spread">
        <h2>{say("lessons.numbered", { number: index + 1, title: say(`lesson.${id}`) })}</h2>
        <IconButton
          icon={X}
          label={say("lessons.close")}
          onClick={() => app.playback.note({ lesson: "" })}
        />
      </div>
      <p>{say(`lesson.${id}.text`)}</p>
      {id === "directions" && <pre lang="en">{DIRECTION_TABLES[preferences.value.notation]}</pre>}
      <p class="try">{say(`lesson.${id}.try`)}</p>
      <div class="spread">
        <button
          type="button"
          class="link"
          onClick={() => (app.dialog.value = <SolutionsDialog first={solution} />)}
        >
          {say("solutions.title")}
        </button>
        {next && (
          <button type="button" class="link" onClick={() => openLesson(app, next)}>
            {say("lessons.next")}
          </button>
        )}
      </div>
    </section>
  );
}
