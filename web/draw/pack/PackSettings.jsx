import { Plus } from "lucide-preact";
import { addBoard } from "../../files/fileActions.js";
import { retitled } from "../../model/packs.js";
import { turnedTo } from "../../model/workspace.js";
import { useApp } from "../../ui/context.js";
import { Field, NumberField } from "../../ui/controls/Field.jsx";
import { shownName } from "../../words/names.js";
import { say } from "../../words/say.js";

/** Past this many boards, one is sooner found by its number than by scrolling. */
const FEW_BOARDS = 20;

/** The pack's title. One board alone has the field only while it has a title to take away. */
export function PackSettings() {
  const { editor, engine } = useApp();
  const { title, puzzles, index } = editor.pack.value;
  if (puzzles.length === 1 && !title) return null;

  /** @param {HTMLInputElement} input */
  function retitle(input) {
    const typed = input.value.trim();
    engine.quick.checkTitle(typed);
    editor.update((workspace) => retitled(workspace, typed));
  }

  return (
    <section class="pack-settings in-sheet" aria-label={say("pack.settings")}>
      <div class="setting">
        <span>{say("pack.settings")}</span>
        <Field
          label={say("pack.title")}
          value={shownName(title)}
          onCommit={retitle}
          harmless
          input={{ type: "text", placeholder: say("pack.untitled") }}
        />
      </div>
      {puzzles.length > FEW_BOARDS && (
        <div class="setting">
          <span>{say("pack.goTo")}</span>
          <NumberField
            label={say("pack.boardNumber")}
            value={index + 1}
            min={1}
            max={puzzles.length}
            onCommit={(number) => editor.update((workspace) => turnedTo(workspace, number - 1))}
          />
        </div>
      )}
    </section>
  );
}

/** Makes a pack of one board alone. */
export function AddBoard() {
  const app = useApp();
  if (app.editor.pack.value.puzzles.length > 1) return null;
  return (
    <section class="lone-board in-sheet">
      <button type="button" class="add-board" onClick={() => addBoard(app)}>
        <Plus />
        {say("pack.addBoard")}
      </button>
    </section>
  );
}
