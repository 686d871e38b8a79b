import { useState } from "preact/hooks";
import { figure, sentence } from "../../model/words.js";
import { LONGEST_LINK, pageAddress } from "../../storage/address.js";
import { saveFile } from "../../storage/files.js";
import { useApp } from "../app.js";
import { Copied } from "../controls/Copied.jsx";
import { Dialog } from "../controls/Dialog.jsx";
import { useLane } from "../controls/useLane.js";
import { useResult } from "../controls/useResult.js";

/** Discord's limit on a message. */
const LONGEST_CHAT_MESSAGE = 2000;

export function ShareDialog() {
  const { editor, engine, playing } = useApp();
  const [play, setPlay] = useState(playing.peek());
  const puzzle = editor.settled.value;
  const lane = useLane();
  const { value: link, error } = useResult(
    () => engine.write([puzzle], "link", lane, { base: pageAddress(), play }),
    [puzzle, play],
  );
  const save = () => saveFile(engine.quick.write([puzzle], "text"), puzzle.name, "txt");
  return (
    <Dialog title="Share">
      <label>
        <input type="checkbox" checked={play} onChange={() => setPlay(!play)} />
        As a challenge: it opens in Play, with no route shown
      </label>
      {link && <LinkOffer link={link} />}
      {error && <p class="problem">{sentence(error.message)}</p>}
      {!link && !error && <p>Writing the link…</p>}
      <div class="buttons">
        <button type="button" onClick={save}>
          Save as a text file
        </button>
      </div>
    </Dialog>
  );
}

/** @param {{ link: string }} props */
function LinkOffer({ link }) {
  if (link.length > LONGEST_LINK) {
    return <p>This board is too large for a link. Save it as a file and send that.</p>;
  }
  const local =
    location.protocol === "file:" || ["localhost", "127.0.0.1"].includes(location.hostname);
  return (
    <>
      <Copied label="Link" text={link} rows={4} />
      {link.length > LONGEST_CHAT_MESSAGE && (
        <p class="problem">
          It has {figure(link.length)} characters, and some chat programs cut a message at{" "}
          {figure(LONGEST_CHAT_MESSAGE)}. A file is safer.
        </p>
      )}
      {local && (
        <p class="hint">
          This page is on your computer, so others cannot follow the link. They can paste it into
          Import in their own Cornice.
        </p>
      )}
    </>
  );
}
