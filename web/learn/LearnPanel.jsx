import { ChevronDown, Code, GraduationCap, Hand, Table } from "lucide-preact";
import { useState } from "preact/hooks";
import { ruleSetOf } from "../rules/index.js";
import { Boards } from "../ui/Boards.jsx";
import { useApp } from "../ui/context.js";
import { Segments } from "../ui/controls/Segments.jsx";
import { HistoryButton } from "../ui/HistoryButton.jsx";
import { Results } from "../ui/Results.jsx";
import { say } from "../words/say.js";
import { Choices } from "./Choices.jsx";
import { Comparison } from "./Comparison.jsx";
import { Lesson } from "./Lesson.jsx";
import { LessonsDialog } from "./LessonsDialog.jsx";
import { Pseudocode } from "./Pseudocode.jsx";
import { usePlayback } from "./playback.js";

/** The choice of a view, and what explains it. On a phone the code and the table wait in a sheet. */
export function LearnPanel() {
  const { dialog, editor } = useApp();
  const playback = usePlayback();
  const { view, visits, quiz } = playback.place.value;
  const { rules } = editor.settled.value;
  const { routeView } = ruleSetOf({ rules });
  const [open, setOpen] = useState(false);
  const Icon = open ? ChevronDown : view === "search" ? Code : Table;
  return (
    <div class={open && view !== "route" ? "panel learn-panel sheet-open" : "panel learn-panel"}>
      <Boards />
      <section class="picker">
        <div class="spread">
          <Segments
            label={say("learn.view")}
            value={view}
            options={[
              ["route", routeView.title()],
              ["search", say("learn.search")],
              ["compare", say("learn.compare")],
            ]}
            onChange={(view) => playback.show({ view })}
          />
          <button type="button" onClick={() => (dialog.value = <LessonsDialog />)}>
            <GraduationCap /> {say("lessons.title")}
          </button>
          <span class="undo">
            <HistoryButton />
          </span>
        </div>
        {view !== "route" && (
          <div class="spread">
            <SearchChoice side={0} />
            {view === "compare" && <SearchChoice side={1} />}
            {view === "search" && (
              <button
                type="button"
                aria-pressed={quiz}
                onClick={() => (quiz ? playback.quiz.stop() : playback.quiz.begin())}
              >
                <Hand /> {say("quiz.title")}
              </button>
            )}
            <button
              type="button"
              class="icon details"
              aria-label={say(view === "search" ? "code.title" : "compare.title")}
              aria-expanded={open}
              onClick={() => setOpen(!open)}
            >
              <Icon />
            </button>
          </div>
        )}
      </section>
      <Lesson />
      {view !== "route" && <Choices />}
      {view === "search" && <Pseudocode open={open} />}
      {view === "compare" && <Comparison />}
      {view === "route" && (
        <Results>
          {routeView.countsVisits && (
            <label class="visits">
              <input
                type="checkbox"
                checked={visits}
                onChange={() => playback.note({ visits: visits ? "" : "1" })}
              />
              {say("walk.visits")}
            </label>
          )}
        </Results>
      )}
    </div>
  );
}

/** @param {{ side: number }} props */
function SearchChoice({ side }) {
  const name = side === 0 ? "search" : "versus";
  const playback = usePlayback();
  return (
    <select
      data-takes-shortcuts
      aria-label={say(`learn.choose.${name}`)}
      value={playback.place.value.sides[side].search}
      onChange={(event) => playback.show({ [name]: event.currentTarget.value })}
    >
      {playback.searches.value.map((search) => (
        <option key={search} value={search}>
          {say(`search.${search}`)}
        </option>
      ))}
    </select>
  );
}
