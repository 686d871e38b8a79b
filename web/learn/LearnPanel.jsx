import { ChevronDown, Code, GraduationCap, Table } from "lucide-preact";
import { useState } from "preact/hooks";
import { ruleSetOf } from "../rules/index.js";
import { Boards } from "../ui/Boards.jsx";
import { useApp } from "../ui/context.js";
import { Segments } from "../ui/controls/Segments.jsx";
import { Results } from "../ui/Results.jsx";
import { say } from "../words/say.js";
import { Comparison } from "./Comparison.jsx";
import { Lesson } from "./Lesson.jsx";
import { LessonsDialog } from "./LessonsDialog.jsx";
import { Pseudocode } from "./Pseudocode.jsx";
import { usePlayback } from "./playback.js";

/** The choice of a view, and what explains it. On a phone the code and the table wait in a sheet. */
export function LearnPanel() {
  const { dialog, editor } = useApp();
  const playback = usePlayback();
  const { view, visits } = playback.place.value;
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
        </div>
        {view !== "route" && (
          <div class="spread">
            <SearchChoice name="search" />
            {view === "compare" && <SearchChoice name="versus" />}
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
      {view === "search" && <Pseudocode open={open} />}
      {view === "compare" && <Comparison />}
      {view === "route" && (
        <>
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
          <section class="about in-sheet" aria-label={say("page.about")}>
            <p>{say(`${rules}.about`)}</p>
          </section>
        </>
      )}
    </div>
  );
}

/** @param {{ name: "search" | "versus" }} props */
function SearchChoice({ name }) {
  const playback = usePlayback();
  return (
    <select
      aria-label={say(`learn.choose.${name}`)}
      value={playback.place.value[name]}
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
