/** @import { Summary } from "../storage/records.js" */
import { useEffect, useRef, useState } from "preact/hooks";
import { useApp } from "../ui/context.js";
import { Dialog } from "../ui/controls/Dialog.jsx";
import { errorText, say } from "../words/say.js";
import { RecentDraft } from "./RecentDraft.jsx";
import { storageProblem } from "./storageProblem.js";
import "./recent.css";

const PAGE_LENGTH = 24;

export function RecentDialog() {
  const { session, dialog } = useApp();
  const { drafts } = session;
  const [list, setList] = useState(/** @type {Summary[] | undefined} */ (undefined));
  const [length, setLength] = useState(PAGE_LENGTH);
  const [problem, setProblem] = useState("");
  const element = useRef(/** @type {HTMLUListElement | null} */ (null));
  const refresh = () => void drafts.list().then(setList);
  useEffect(refresh, [drafts.changes.value]);

  /** @param {Summary} draft */
  async function open(draft) {
    try {
      await session.resume(draft);
      dialog.value = null;
    } catch (error) {
      setProblem(say("drafts.notOpened", { reason: errorText(error) }));
      refresh();
    }
  }

  /** The focus goes to a neighbour first, since it would vanish with the draft. @param {Summary} draft @param {number} index */
  function remove(draft, index) {
    const items = element.current?.children;
    const heir = items?.[index + 1] ?? items?.[index - 1] ?? element.current?.closest("dialog");
    heir?.querySelector("button")?.focus();
    session.delete(draft).catch((error) => setProblem(storageProblem(error)));
  }

  const failure = drafts.failure.value;
  return (
    <Dialog title={say("recent.title")} wide>
      <p class="problem" role="alert">
        {problem || (failure && storageProblem(failure))}
      </p>
      {list?.length === 0 && <p class="hint">{say("recent.empty")}</p>}
      <ul class="recent" ref={element}>
        {list?.slice(0, length).map((draft, index) => (
          <RecentDraft
            key={draft.key}
            draft={draft}
            onOpen={() => open(draft)}
            onDelete={() => remove(draft, index)}
          />
        ))}
      </ul>
      {list && list.length > length && (
        <button type="button" onClick={() => setLength(length + PAGE_LENGTH)}>
          {say("recent.older")}
        </button>
      )}
    </Dialog>
  );
}
