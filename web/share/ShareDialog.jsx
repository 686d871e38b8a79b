/** @import { SharedMode } from "./offer.js" */

import { useState } from "preact/hooks";
import { saveToFile } from "../files/fileActions.js";
import { LONGEST_LINK } from "../storage/link.js";
import { addressWith, pageAddress } from "../storage/query.js";
import { useApp } from "../ui/context.js";
import { Dialog } from "../ui/controls/Dialog.jsx";
import { Segments } from "../ui/controls/Segments.jsx";
import { useResult } from "../ui/controls/useResult.js";
import { useWorker } from "../ui/controls/useWorker.js";
import { nameOf, shownName } from "../words/names.js";
import { say, sentence } from "../words/say.js";
import { CopyBox } from "./CopyBox.jsx";
import { holdsSecret, offerOf } from "./offer.js";
import { Unwinnable } from "./Unwinnable.jsx";
import "./share.css";

const PURPOSES = /** @type {const} */ (["play", "solution", "embed"]);
/** @type {SharedMode[]} */
const EMBEDS = ["play", "draw", "learn"];

export function ShareDialog() {
  const app = useApp();
  const { editor, engine } = app;
  const workspace = editor.workspace.value;
  const count = workspace.pack.puzzles.length;
  const [whole, setWhole] = useState(count <= engine.limits.packBoards);
  // Whoever shares from Learn wants to show a step, not to set a puzzle.
  const teaches = workspace.mode === "learn";
  const [purpose, setPurpose] = useState(
    /** @type {(typeof PURPOSES)[number]} */ (teaches ? "solution" : "play"),
  );
  const [embedded, setEmbedded] = useState(/** @type {SharedMode} */ (teaches ? "learn" : "play"));

  const embeds = purpose === "embed";
  const solved = teaches ? "learn" : "draw";
  /** @type {SharedMode} */
  const wished = embeds ? embedded : purpose === "play" ? "play" : solved;
  const { pack, mode, query } = offerOf(workspace, { whole, mode: wished, embeds });
  const play = mode === "play";
  const secret = holdsSecret(workspace, whole) ? say("share.secret") : undefined;
  const title = shownName(pack.title) || nameOf(pack.puzzles[0]);

  const worker = useWorker();
  const options = { base: pageAddress(), play, pack: true, title: pack.title };
  const { value: link, error } = useResult(
    () => engine.write(pack.puzzles, "link", worker, options),
    [workspace.pack, whole, play],
  );
  const tooLong = link !== undefined && link.length > LONGEST_LINK;
  const summary = mode === wished ? say(`share.${embeds ? "shows" : "opens"}.${mode}`) : secret;

  return (
    <Dialog title={say("share.title")}>
      <div class="share">
        <div class="share-choices">
          <Segments
            label={say("share.purpose")}
            value={play && !embeds ? "play" : purpose}
            options={PURPOSES.map((option) => [
              option,
              say(`share.purpose.${teaches && option === "solution" ? "step" : option}`),
            ])}
            objection={(option) => (option === "solution" ? secret : undefined)}
            onChange={setPurpose}
          />
          {count > 1 && (
            <Segments
              label={say("share.boards")}
              value={whole}
              options={[
                [true, say("share.wholePack", { count })],
                [false, say("share.thisBoard")],
              ]}
              onChange={setWhole}
            />
          )}
          {embeds && (
            <Segments
              label={say("share.embedded")}
              value={mode}
              options={EMBEDS.map((option) => [option, say(`share.embed.${option}`)])}
              objection={(option) => (option === "play" ? undefined : secret)}
              onChange={setEmbedded}
            />
          )}
          <p class="hint share-summary" aria-live="polite">
            {!tooLong && !error && summary}
          </p>
        </div>
        <div class="share-result">
          {link && !tooLong && (
            <CopyBox link={addressWith(link, query)} title={title} embeds={embeds} />
          )}
          {tooLong && (
            <p class="problem">
              {say(pack.puzzles.length > 1 ? "share.packTooLarge" : "share.tooLarge")}
            </p>
          )}
          {error && <p class="problem">{sentence(error)}</p>}
          {!link && !error && <p class="copy-box">{say("share.writing")}</p>}
        </div>
        <Unwinnable puzzles={pack.puzzles} />
        {!embeds && (
          <div class="share-file spread">
            <span class="hint">{say(play ? "share.fileToPlay" : "share.fileShowsSolution")}</span>
            <button type="button" onClick={() => saveToFile(app, pack, play)}>
              {say("share.saveFile")}
            </button>
          </div>
        )}
      </div>
    </Dialog>
  );
}
