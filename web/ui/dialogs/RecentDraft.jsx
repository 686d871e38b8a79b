/** @import { Draft } from "../../storage/database.js" */
import { Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { figure } from "../../model/words.js";
import { isNewer } from "../../storage/database.js";
import { Thumbnail } from "../controls/Thumbnail.jsx";
import { RULE_WORDS } from "../wording/puzzles.js";

/** @param {{ draft: Draft, onOpen: () => void, onDelete: () => void }} props */
export function RecentDraft({ draft, onOpen, onDelete }) {
  const [asking, setAsking] = useState(false);
  const { miniature, width, height, count, savedAt } = draft;
  if (isNewer(draft) || !RULE_WORDS[miniature?.rules]) {
    return <li class="hint">A draft that needs a newer version of Cornice.</li>;
  }
  const name = miniature.name.trim() || "Untitled";
  return (
    <li>
      <button type="button" class="draft" onClick={onOpen}>
        <Thumbnail puzzle={miniature} />
        <strong>{name}</strong>
        <span class="hint">
          {RULE_WORDS[miniature.rules].title}, {width} × {height}
          {count > 1 && `, ${figure(count)} boards`}
        </span>
        <span class="hint">
          {new Date(savedAt).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })}
        </span>
      </button>
      <button
        type="button"
        class={asking ? "delete problem" : "delete icon"}
        aria-label={asking ? undefined : `Delete ${name}`}
        // A double click is not an answer.
        onClick={({ detail }) => (asking && detail < 2 ? onDelete() : setAsking(true))}
        onBlur={() => setAsking(false)}
      >
        {asking ? "Delete for good" : <Trash2 />}
      </button>
    </li>
  );
}
