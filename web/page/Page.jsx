import { useSignalEffect } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { listenForImports } from "../files/imports.jsx";
import { listenForPrinting } from "../files/printing.jsx";
import { useApp } from "../ui/context.js";
import { nameOf } from "../words/names.js";
import { say } from "../words/say.js";
import { Header } from "./Header.jsx";
import { listenForShortcuts } from "./keys.jsx";
import { ModeView } from "./ModeView.jsx";

export function Page() {
  const app = useApp();
  const { editor, dialog } = app;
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
        <ModeView />
      </div>
      {dialog.value}
    </>
  );
}
