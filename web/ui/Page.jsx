import { useSignalEffect } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { About } from "./About.jsx";
import { Announcer } from "./Announcer.jsx";
import { useApp } from "./app.js";
import { Boards } from "./Boards.jsx";
import { BoardView } from "./BoardView.jsx";
import { Contest } from "./Contest.jsx";
import { Header } from "./Header.jsx";
import { listenForImports } from "./imports.jsx";
import { Keys } from "./Keys.jsx";
import { Notice } from "./Notice.jsx";
import { PlayBar } from "./PlayBar.jsx";
import { listenForPrinting } from "./printing.jsx";
import { Results } from "./Results.jsx";
import { Score } from "./Score.jsx";
import { Settings } from "./Settings.jsx";
import { Timeline } from "./Timeline.jsx";
import { ToolStrip } from "./ToolStrip.jsx";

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
