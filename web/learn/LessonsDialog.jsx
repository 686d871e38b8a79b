import { useMemo } from "preact/hooks";
import { useApp } from "../ui/context.js";
import { Dialog } from "../ui/controls/Dialog.jsx";
import { Thumbnail } from "../ui/controls/Thumbnail.jsx";
import { say } from "../words/say.js";
import { boardOf, LESSONS, openLesson } from "./lessons.js";
import { SolutionsDialog } from "./solutions/SolutionsDialog.jsx";

export function LessonsDialog() {
  const app = useApp();
  const boards = useMemo(() => LESSONS.map((lesson) => boardOf(app.engine.quick, lesson)), [app]);
  return (
    <Dialog title={say("lessons.title")} wide>
      <p class="hint">{say("lessons.about")}</p>
      <ol class="lessons">
        {LESSONS.map((lesson, index) => (
          <li key={lesson.id}>
            <button type="button" onClick={() => openLesson(app, lesson)}>
              <Thumbnail puzzle={boards[index]} />
              {say("lessons.numbered", { number: index + 1, title: say(`lesson.${lesson.id}`) })}
            </button>
          </li>
        ))}
      </ol>
      <div class="buttons">
        <button type="button" onClick={() => (app.dialog.value = <SolutionsDialog />)}>
          {say("solutions.title")}
        </button>
      </div>
    </Dialog>
  );
}
