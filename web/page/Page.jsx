import { useSignalEffect } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { listenForImports } from "../files/imports.jsx";
import { listenForPrinting } from "../files/printing.jsx";
import { BoardView } from "../ui/board/BoardView.jsx";
import { Rulers } from "../ui/board/Rulers.jsx";
import { useApp } from "../ui/context.js";
import { NoticeList } from "../ui/NoticeList.jsx";
import { nameOf } from "../words/names.js";
import { say } from "../words/say.js";
import { Header } from "./Header.jsx";
import { listenForShortcuts } from "./keys.jsx";
import { MODES } from "./modes.js";

export function Page() {
  const app = useApp();
  const { editor, dialog } = app;
  const { Tools, Overlay, Controls } = MODES[editor.mode.value];
  useLayoutEffect(() => {
    listenForImports(app);
    listenForPrinting(app);
    listenForShortcuts(app);
  }, [app]);
  useSignalEffect(() => {
    const puzzle = editor.settled.value;
    const name = puzzle.name && nameOf(puzzle);
    document.title = name ? say("page.titled", { name }) : say("page.brand");
  });
  return (
    <>
      <div class="page" data-mode={editor.mode.value}>
        <Header />
        <main>
          {Tools && <Tools />}
          <BoardView>
            {app.showsRulers.value && <Rulers />}
            {Overlay && <Overlay />}
            <NoticeList />
          </BoardView>
          <Controls />
        </main>
      </div>
      {dialog.value}
    </>
  );
}
