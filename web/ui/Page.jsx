import { useSignalEffect } from "@preact/signals";
import { About } from "./About.jsx";
import { useApp } from "./app.js";
import { Boards } from "./Boards.jsx";
import { BoardView } from "./BoardView.jsx";
import { Header } from "./Header.jsx";
import { Notice } from "./Notice.jsx";
import { Results } from "./Results.jsx";
import { Settings } from "./Settings.jsx";

export function Page() {
  const { editor, dialog } = useApp();
  useSignalEffect(() => {
    const { name } = editor.settled.value;
    document.title = name ? `${name} · Cornice` : "Cornice";
  });
  return (
    <>
      <Header />
      <main>
        <BoardView />
        <div class="panel">
          <Results />
          <Boards />
          <Settings />
          <About />
        </div>
      </main>
      {dialog.value}
      <Notice />
    </>
  );
}
