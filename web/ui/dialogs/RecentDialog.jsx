/** @import { Draft } from "../../storage/database.js" */
import { useEffect, useState } from "preact/hooks";
import { useApp } from "../app.js";
import { Dialog } from "../controls/Dialog.jsx";
import { draftProblem, storageProblem } from "../wording/storage.js";
import { RecentDraft } from "./RecentDraft.jsx";

const PAGE_LENGTH = 24;

export function RecentDialog() {
  const { drafts, editor, dialog } = useApp();
  const [list, setList] = useState(/** @type {Draft[] | undefined} */ (undefined));
  const [length, setLength] = useState(PAGE_LENGTH);
  const [problem, setProblem] = useState("");
  /** @param {Error} error */
  const fail = (error) => setProblem(storageProblem(error));
  const refresh = () => void drafts.list().then(setList, fail);
  useEffect(refresh, [drafts.changes.value]);

  /** @param {Draft} draft */
  async function open(draft) {
    try {
      const { puzzles, index, source } = await drafts.open(draft);
      editor.open(puzzles, index, source);
      dialog.value = null;
    } catch (error) {
      setProblem(draftProblem(error));
      refresh();
    }
  }

  return (
    <Dialog title="Recent" wide>
      <p class="problem" role="alert">
        {problem}
      </p>
      {list?.length === 0 && <p class="hint">Boards that you draw or open are kept here.</p>}
      <ul class="recent">
        {list?.slice(0, length).map((draft) => (
          <RecentDraft
            key={draft.key}
            draft={draft}
            onOpen={() => open(draft)}
            onDelete={() => drafts.delete(draft).catch(fail)}
          />
        ))}
      </ul>
      {list && list.length > length && (
        <button type="button" onClick={() => setLength(length + PAGE_LENGTH)}>
          Show older drafts
        </button>
      )}
    </Dialog>
  );
}
