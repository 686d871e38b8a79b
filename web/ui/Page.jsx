import { useSignalEffect } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { About } from "./About.jsx";
import { Announcer } from "./Announcer.jsx";
import { useApp } from "./app.js";
import { Boards } from "./Boards.jsx";
import { BoardView } from "./BoardView.jsx";
import { Header } from "./Header.jsx";
import { listenForImports } from "./imports.jsx";
import { Keys } from "./Keys.jsx";
import { Notice } from "./Notice.jsx";
import { listenForPrinting } from "./printing.jsx";
import { Results } from "./Results.jsx";
import { Settings } from "./Settings.jsx";
import { Timeline } from "./Timeline.jsx";
import { ToolStrip } from "./ToolStrip.jsx";

export function Page() {
  const app = useApp();
  const { editor, dialog } = app;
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
        <ToolStrip />
        <BoardView />
        <Timeline />
        <div class="panel">
          <Results />
          <Boards />
          <Settings />
          <About />
        </div>
        <Announcer />
      </main>
      {dialog.value}
      <Notice />
      <Keys />
    </>
  );
}
