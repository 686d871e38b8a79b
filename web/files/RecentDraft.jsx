/** @import { Summary } from "../storage/records.js" */

import { Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { RULE_NAMES } from "../rules/index.js";
import { kindOf } from "../rules/sentences.js";
import { isNewer } from "../storage/records.js";
import { Thumbnail } from "../ui/controls/Thumbnail.jsx";
import { nameOf, shownName } from "../words/names.js";
import { moment, say } from "../words/say.js";

/** @param {{ draft: Summary, onOpen: () => void, onDelete: () => void }} props */
export function RecentDraft({ draft, onOpen, onDelete }) {
  const [asking, setAsking] = useState(false);
  const { miniature, width, height, count, savedAt } = draft;
  if (isNewer(draft) || !RULE_NAMES.includes(miniature?.rules)) {
    return <li class="hint">{say("recent.newer")}</li>;
  }
  const name = shownName(draft.title ?? "") || nameOf(miniature);
  const kind = kindOf({ rules: miniature.rules, width, height });
  return (
    <li>
      <button type="button" class="draft" onClick={onOpen}>
        <Thumbnail puzzle={miniature} />
        <strong>{name}</strong>
        <span class="hint">{count > 1 ? say("recent.boards", { kind, count }) : kind}</span>
        <span class="hint">
          {draft.mode === "play"
            ? say("recent.played", { time: moment(savedAt) })
            : moment(savedAt)}
        </span>
      </button>
      <button
        type="button"
        class={asking ? "delete problem" : "delete icon"}
        aria-label={asking ? undefined : say("recent.delete", { name })}
        // A double click is not an answer.
        onClick={({ detail }) => (asking && detail < 2 ? onDelete() : setAsking(true))}
        onBlur={() => setAsking(false)}
      >
        {asking ? say("recent.confirm") : <Trash2 />}
      </button>
    </li>
  );
}
