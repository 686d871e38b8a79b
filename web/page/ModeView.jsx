import { BoardView } from "../ui/board/BoardView.jsx";
import { useApp } from "../ui/context.js";
import { ControllerContext } from "../ui/mode.js";
import { NoticeList } from "../ui/NoticeList.jsx";

/** The board, among the parts of the mode on show. */
export function ModeView() {
  const { controller, Tools, Overlay, Controls } = useApp().mode.value;
  return (
    <ControllerContext.Provider value={controller}>
      <main>
        {Tools && <Tools />}
        <BoardView>
          {Overlay && <Overlay />}
          <NoticeList />
        </BoardView>
        <Controls />
      </main>
    </ControllerContext.Provider>
  );
}
