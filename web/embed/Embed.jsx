/** @import { Mode } from "../model/workspace.js" */
/** @import { ModeParts } from "../ui/mode.js" */
import { ExternalLink } from "lucide-preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Search } from "../draw/Search.jsx";
import { Timeline } from "../learn/Timeline.jsx";
import { listenForShortcuts } from "../page/keys.jsx";
import logo from "../page/logo.svg";
import { MODES } from "../page/modes.js";
import { addressWith, queryOf } from "../storage/query.js";
import { BoardStepper } from "../ui/Boards.jsx";
import { BoardView } from "../ui/board/BoardView.jsx";
import { useApp } from "../ui/context.js";
import { NoticeList } from "../ui/NoticeList.jsx";
import { Results } from "../ui/Results.jsx";
import { nameOf, shownName } from "../words/names.js";
import { say } from "../words/say.js";
import { TapToPlay } from "./TapToPlay.jsx";

/** The page inside another's: the board, one mode's controls, and a way to the full page. */
export function Embed() {
  const app = useApp();
  const mode = app.editor.mode.value;
  const { Tools, Overlay, Controls } = PARTS[mode];
  useLayoutEffect(() => listenForShortcuts(app), [app]);
  return (
    <>
      <div class="page embed" data-mode={mode}>
        <main>
          {Tools && <Tools />}
          <BoardView>
            {mode === "play" && <TapToPlay />}
            {Overlay && <Overlay />}
            <NoticeList />
          </BoardView>
          <Controls />
        </main>
        <Footer />
      </div>
      {app.dialog.value}
    </>
  );
}

const Answers = () => (
  <div class="panel">
    <Results>
      <Search />
    </Results>
  </div>
);

/** @type {Record<Mode, Pick<ModeParts, "Tools" | "Overlay" | "Controls">>} */
const PARTS = {
  draw: { Controls: Answers },
  learn: { ...MODES.learn, Controls: Timeline },
  play: MODES.play,
};

function Footer() {
  const { editor } = useApp();
  const [blocked, setBlocked] = useState(false);
  const puzzle = editor.settled.value;
  const address = addressWith(location.href, queryOf(editor.workspace.value));

  /** A sandbox ignores a link without a word, but `open` tells. @param {MouseEvent} event */
  function follow(event) {
    event.preventDefault();
    const tab = open(address);
    if (tab) tab.opener = null;
    setBlocked(!tab && !blocked);
  }

  return (
    <footer>
      {blocked && (
        <label class="embed-address">
          {say("embed.address")}
          <input readOnly value={address} onFocus={(event) => event.currentTarget.select()} />
        </label>
      )}
      <h1>{(!puzzle.name && shownName(editor.pack.value.title)) || nameOf(puzzle)}</h1>
      {editor.mode.value !== "play" && <BoardStepper wording="embed.place" />}
      <a href={address} target="_blank" rel="noopener" onClick={follow}>
        <img src={logo} alt="" width="16" height="16" />
        {say("embed.open")}
        <ExternalLink />
      </a>
    </footer>
  );
}
