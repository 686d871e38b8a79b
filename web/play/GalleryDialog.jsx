/** @import { Pack } from "../model/workspace.js" */

import { useMemo } from "preact/hooks";
import { useApp } from "../ui/context.js";
import { Dialog } from "../ui/controls/Dialog.jsx";
import { Thumbnail } from "../ui/controls/Thumbnail.jsx";
import { useResult } from "../ui/controls/useResult.js";
import { shownName } from "../words/names.js";
import { calendarDay, say, sentence } from "../words/say.js";
import { dailyPuzzle, today } from "./daily.js";
import { galleryOf } from "./gallery.js";
import { playPack } from "./onward.js";
import { Stars, StarTotal } from "./Stars.jsx";
import { scoresOf } from "./scores.js";
import "./shelf.css";

export function GalleryDialog() {
  const { engine } = useApp();
  return (
    <Dialog title={say("gallery.title")} wide>
      <ul class="shelf packs">
        {galleryOf(engine).map((pack) => (
          <PackCard key={pack.title} pack={pack} />
        ))}
        <DailyCard />
      </ul>
    </Dialog>
  );
}

/** @param {{ pack: Pick<Pack, "title" | "puzzles"> }} props */
function PackCard({ pack }) {
  const app = useApp();
  const { puzzles } = pack;
  const cover = puzzles[puzzles.length >> 1];
  const rules = say(`${cover.rules}.title`);
  return (
    <li>
      <button type="button" onClick={() => playPack(app, pack)}>
        <Thumbnail puzzle={cover} />
        <strong>{shownName(pack.title)}</strong>
        <span class="hint">{say("gallery.pack", { rules, count: puzzles.length })}</span>
        <StarTotal count={scoresOf(app).starsIn(puzzles)} levels={puzzles.length} />
      </button>
    </li>
  );
}

function DailyCard() {
  const app = useApp();
  const scores = scoresOf(app);
  const date = today();
  const making = useMemo(() => dailyPuzzle(app.engine, date), [date]);
  const { value: puzzle, error } = useResult(() => making, [making]);
  const dialog = app.dialog.peek();
  /** A press may come before the board is made, and the dialog may be closed by then. */
  async function play() {
    const made = await making.catch(() => undefined);
    if (made && app.dialog.peek() === dialog) app.open([made], { challenge: true });
  }
  return (
    <li>
      <button type="button" onClick={play}>
        {puzzle ? <Thumbnail puzzle={puzzle} /> : <span class="picture" />}
        <strong>{say("daily.title")}</strong>
        <span class={error ? "problem" : "hint"}>
          {error ? sentence(error) : calendarDay(date)}
        </span>
        <span class="stars">
          <Stars count={puzzle ? scores.starsOf(puzzle) : 0} />
          {scores.streak > 0 && say("daily.days", { count: scores.streak })}
        </span>
      </button>
    </li>
  );
}
