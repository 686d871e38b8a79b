/** @import { Puzzle } from "../model/types.js" */

import { ChevronLeft, ChevronRight } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { gameIn } from "../model/games.js";
import { useApp } from "../ui/context.js";
import { Dialog } from "../ui/controls/Dialog.jsx";
import { IconButton } from "../ui/controls/IconButton.jsx";
import { Thumbnail } from "../ui/controls/Thumbnail.jsx";
import { nameOf, shownName } from "../words/names.js";
import { say } from "../words/say.js";
import { turnTo } from "./onward.js";
import { Stars, StarTotal } from "./Stars.jsx";
import { scoresOf } from "./scores.js";

/** A pack may have thousands of boards, and each picture costs a canvas. */
const PAGE = 24;

/** The level screen of the pack on show. */
export function LevelsDialog() {
  const app = useApp();
  const pack = app.editor.pack.value;
  const count = pack.puzzles.length;
  const [first, setFirst] = useState(pack.index - (pack.index % PAGE));
  const last = Math.min(first + PAGE, count);
  const list = useRef(/** @type {HTMLOListElement | null} */ (null));
  useLayoutEffect(() => {
    list.current?.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" });
  }, []);
  return (
    <Dialog title={shownName(pack.title) || say("levels.title")} wide>
      <div class="spread">
        <StarTotal count={scoresOf(app).starsIn(pack.puzzles)} levels={count} />
        {count > PAGE && (
          <div class="row">
            <IconButton
              icon={ChevronLeft}
              label={say("levels.earlier")}
              disabled={first === 0}
              onClick={() => setFirst(first - PAGE)}
            />
            {say("levels.page", { first: first + 1, last, count })}
            <IconButton
              icon={ChevronRight}
              label={say("levels.later")}
              disabled={last === count}
              onClick={() => setFirst(last)}
            />
          </div>
        )}
      </div>
      <ol ref={list} class="shelf levels">
        {pack.puzzles.slice(first, last).map((puzzle, at) => (
          <Level key={first + at} puzzle={puzzle} index={first + at} />
        ))}
      </ol>
    </Dialog>
  );
}

/** @param {{ puzzle: Puzzle, index: number }} props */
function Level({ puzzle, index }) {
  const app = useApp();
  const workspace = app.editor.workspace.value;
  const stars = scoresOf(app).starsOf(puzzle);
  const begun = !stars && gameIn(workspace, puzzle).moves;
  return (
    <li>
      <button
        type="button"
        aria-current={index === workspace.pack.index}
        onClick={() => turnTo(app, index)}
      >
        <Thumbnail puzzle={puzzle} />
        <strong>{say("levels.level", { number: index + 1, name: nameOf(puzzle) })}</strong>
        {begun ? <span class="done">{say("levels.begun")}</span> : <Stars count={stars} />}
      </button>
    </li>
  );
}
