import { useSignalEffect } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { useApp } from "./app.js";
import { Announcer } from "./board/Announcer.jsx";
import { BoardView } from "./board/BoardView.jsx";
import { PlayBar } from "./board/PlayBar.jsx";
import { Timeline } from "./board/Timeline.jsx";
import { ToolStrip } from "./board/ToolStrip.jsx";
import { Header } from "./header/Header.jsx";
import { listenForImports } from "./imports.jsx";
import { Keys } from "./Keys.jsx";
import { Notice } from "./Notice.jsx";
import { About } from "./panel/About.jsx";
import { Boards } from "./panel/Boards.jsx";
import { Contest } from "./panel/Contest.jsx";
import { Results } from "./panel/Results.jsx";
import { Score } from "./panel/Score.jsx";
import { Settings } from "./panel/Settings.jsx";
import { listenForPrinting } from "./printing.jsx";

export function Page() {
  const app = useApp();
  const { editor, dialog } = app;
  const editing = !app.playing.value;
  useLayoutEffect(() => {
    listenForImports(app);
    listenForPrinting(app);
  }, [app]);
  useSignalEffect(() => {
    const { name } = editor.settled.value;
    document.title = name ? `${name} · Cornice` : "Cornice";
  });
  return (
    <>
      <Header />
      <main>
        {editing && <ToolStrip />}
        <BoardView />
        {editing ? <Timeline /> : <PlayBar />}
        <div class="panel">
          {editing ? <Results /> : <Score />}
          <Boards />
          {editing && <Settings />}
          <About />
          {editing && <Contest />}
        </div>
        {editing && <Announcer />}
      </main>
      {dialog.value}
      <Notice />
      <Keys />
    </>
  );
}
