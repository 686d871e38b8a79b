/** @import { Engine } from "../../engine/engine.js" */
/** @import { Choices, Puzzle } from "../../model/types.js" */
import { useMemo, useState } from "preact/hooks";
import { sentence } from "../../model/words.js";
import { bytesOf, chooseFile } from "../../storage/files.js";
import { isPicture, pixelsOf } from "../../storage/pictures.js";
import { useApp } from "../app.js";
import { Dialog } from "../controls/Dialog.jsx";
import { useLane } from "../controls/useLane.js";
import { useResult } from "../controls/useResult.js";
import { ImportChoices } from "./ImportChoices.jsx";
import { ImportPreview } from "./ImportPreview.jsx";

/** A longer text makes a text box crawl, so it is taken as a file. */
const LONGEST_SHOWN_TEXT = 300_000;

/** @param {string | File} source */
const manageable = (source) =>
  typeof source === "string" && source.length > LONGEST_SHOWN_TEXT
    ? new File([source], "Pasted text")
    : source;

/** @param {Engine} engine @param {string | File} source */
async function contentOf(engine, source) {
  if (typeof source === "string") return source;
  return (await isPicture(source))
    ? pixelsOf(source, engine.quick.checkPictureSize)
    : bytesOf(source, engine.limits.inputBytes);
}

/** Shows how an input would be read, and replaces the board only when told to. @param {{ first?: string | File }} props */
export function ImportDialog({ first = "" }) {
  const app = useApp();
  const lane = useLane();
  const [source, setSource] = useState(() => manageable(first));
  const [choices, setChoices] = useState(/** @type {Choices} */ ({}));
  const [placed, setPlaced] = useState(/** @type {Puzzle | undefined} */ (undefined));
  const content = useMemo(() => source && contentOf(app.engine, source), [source]);
  const {
    value: preview,
    error,
    stale,
  } = useResult(async () => {
    const input = await content;
    return input ? lane.run((service) => service.preview(input, choices)) : undefined;
  }, [content, choices]);

  /** @param {Choices} next */
  function choose(next) {
    setChoices(next);
    setPlaced(undefined);
  }

  /** @param {string | File | undefined} next */
  function take(next) {
    if (next === undefined) return;
    setSource(manageable(next));
    choose({});
  }

  const shown = source ? (preview ?? stale) : undefined;
  const puzzles = placed ? shown?.puzzles.with(0, placed) : shown?.puzzles;
  const problem = error?.message ?? shown?.problem?.message;
  const open = () => puzzles && app.open(puzzles, { play: preview?.play });

  return (
    <Dialog title="Import" wide>
      <div class="import">
        <div class="source">
          {typeof source === "string" ? (
            <textarea
              aria-label="Text to import"
              placeholder="Paste a drawn maze, judge input, a matrix of 0 and 1 or a link. Or drop a file or a picture anywhere."
              wrap={source ? "off" : "soft"}
              spellcheck={false}
              autofocus
              value={source}
              onInput={(event) => take(event.currentTarget.value)}
            />
          ) : (
            <p class="file spread">
              {source.name}
              <button type="button" class="link" onClick={() => take("")}>
                Remove
              </button>
            </p>
          )}
          {shown && <ImportChoices preview={shown} choices={choices} onChange={choose} />}
        </div>
        <div class="reading">
          {shown && puzzles?.length && !error ? (
            <ImportPreview preview={shown} puzzle={puzzles[0]} onPlace={setPlaced} />
          ) : (
            !problem && <p class="hint">{source ? "Reading…" : "The preview appears here."}</p>
          )}
          <p class="problem" role="alert">
            {problem && sentence(problem)}
          </p>
        </div>
      </div>
      <div class="buttons">
        <button type="button" onClick={() => chooseFile().then(take)}>
          Choose a file…
        </button>
        <button type="button" class="primary" disabled={!preview?.puzzles.length} onClick={open}>
          Open
        </button>
      </div>
    </Dialog>
  );
}
