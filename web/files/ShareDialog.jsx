import { useState } from "preact/hooks";
import { isSealed } from "../model/workspace.js";
import { LONGEST_LINK, pageAddress } from "../storage/address.js";
import { saveFile } from "../storage/files.js";
import { useApp } from "../ui/context.js";
import { Copied } from "../ui/controls/Copied.jsx";
import { Dialog } from "../ui/controls/Dialog.jsx";
import { useLane } from "../ui/controls/useLane.js";
import { useResult } from "../ui/controls/useResult.js";
import { say, sentence } from "../words/say.js";

/** Discord's limit on a message. */
const LONGEST_CHAT_MESSAGE = 2000;

export function ShareDialog() {
  const { editor, engine } = useApp();
  const [play, setPlay] = useState(editor.mode.peek() === "play");
  const puzzle = editor.settled.value;
  const lane = useLane();
  const { value, error, stale } = useResult(
    () => engine.write([puzzle], "link", lane, { base: pageAddress(), play }),
    [puzzle, play],
  );
  const link = value ?? stale;
  const fits = link !== undefined && link.length <= LONGEST_LINK;
  const save = () => saveFile(engine.quick.write([puzzle], "text"), puzzle.name, "txt");
  return (
    <Dialog title={say("share.title")}>
      {fits && !isSealed(editor.workspace.value) && (
        <label>
          <input type="checkbox" checked={play} onChange={() => setPlay(!play)} />
          {say("share.asChallenge")}
        </label>
      )}
      {link && (fits ? <LinkOffer link={link} /> : <p>{say("share.tooLarge")}</p>)}
      {error && <p class="problem">{sentence(error)}</p>}
      {!link && !error && <p>{say("share.writing")}</p>}
      <div class="buttons">
        {fits && play && <span class="hint">{say("share.fileShowsSolution")}</span>}
        <button type="button" onClick={save}>
          {say("share.saveFile")}
        </button>
      </div>
    </Dialog>
  );
}

/** @param {{ link: string }} props */
function LinkOffer({ link }) {
  const local =
    location.protocol === "file:" || ["localhost", "127.0.0.1"].includes(location.hostname);
  return (
    <>
      <Copied label={say("share.link")} text={link} rows={4} />
      {link.length > LONGEST_CHAT_MESSAGE && (
        <p class="problem">
          {say("share.long", { count: link.length, most: LONGEST_CHAT_MESSAGE })}
        </p>
      )}
      {local && <p class="hint">{say("share.local")}</p>}
    </>
  );
}
