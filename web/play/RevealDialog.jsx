/** @import { Mode } from "../model/workspace.js" */
import { givenUp } from "../model/games.js";
import { inMode } from "../model/workspace.js";
import { useApp } from "../ui/context.js";
import { Dialog } from "../ui/controls/Dialog.jsx";
import { say } from "../words/say.js";

/** Stands between a challenge and the modes that show its solution. @param {{ mode: Mode }} props */
export function RevealDialog({ mode }) {
  const { editor, dialog } = useApp();
  function reveal() {
    editor.update((workspace) => inMode(givenUp(workspace), mode));
    dialog.value = null;
  }
  return (
    <Dialog title={say("reveal.title")}>
      <p>{say("reveal.warning")}</p>
      <div class="buttons">
        <button type="button" onClick={reveal}>
          {say("reveal.confirm")}
        </button>
        <button type="button" class="primary" autofocus onClick={() => (dialog.value = null)}>
          {say("reveal.decline")}
        </button>
      </div>
    </Dialog>
  );
}
