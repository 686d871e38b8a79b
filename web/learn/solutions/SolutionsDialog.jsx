import { Copy } from "lucide-preact";
import { useState } from "preact/hooks";
import { copyText } from "../../storage/clipboard.js";
import { Dialog } from "../../ui/controls/Dialog.jsx";
import { Segments } from "../../ui/controls/Segments.jsx";
import { say } from "../../words/say.js";
import bfs from "./poj3009_bfs.cpp?raw";
import dfs from "./poj3009_dfs.cpp?raw";
import maze from "./poj3083.cpp?raw";

const SOURCES = { maze, dfs, bfs };
const NAMES = /** @type {(keyof typeof SOURCES)[]} */ (Object.keys(SOURCES));

/** Whole programs for both problems, to read and to copy. @param {{ first?: keyof typeof SOURCES }} props */
export function SolutionsDialog({ first = "maze" }) {
  const [name, setName] = useState(first);
  const [copied, setCopied] = useState(/** @type {Record<string, boolean>} */ ({}));
  const copy = async () => setCopied({ [name]: await copyText(SOURCES[name]) });
  return (
    <Dialog title={say("solutions.title")} wide>
      <Segments
        label={say("solutions.title")}
        value={name}
        options={NAMES.map((option) => [option, say(`solutions.${option}`)])}
        onChange={setName}
      />
      <div class="spread">
        <p class="hint">{say(`solutions.${name}.about`)}</p>
        <button type="button" onClick={copy}>
          <Copy /> {say("solutions.copy")}
        </button>
      </div>
      <p role="status" class={copied[name] ? "done" : "problem"}>
        {name in copied && say(copied[name] ? "page.copied" : "page.copyByHand")}
      </p>
      <textarea
        class="listing"
        aria-label={say("solutions.source")}
        lang="en"
        readOnly
        wrap="off"
        value={SOURCES[name]}
      />
    </Dialog>
  );
}
