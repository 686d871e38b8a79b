/** @import { Format } from "../model/types.js" */
/** @import { Printout } from "./printout.js" */

import { Copy, Download, Printer } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { posters } from "../canvas/still.js";
import { isSealed } from "../model/workspace.js";
import { copyText } from "../storage/clipboard.js";
import { mayBlockDownloads, saveFile } from "../storage/files.js";
import { withChunk } from "../storage/pictures.js";
import { useApp } from "../ui/context.js";
import { Dialog } from "../ui/controls/Dialog.jsx";
import { useWorker } from "../ui/controls/useWorker.js";
import { shownName } from "../words/names.js";
import { errorText, joined, say, sentence } from "../words/say.js";
import { exportedFrom, USUAL_EXPORT } from "./exported.js";
import { taskPrintout } from "./printout.js";
import { Worksheet } from "./Worksheet.jsx";

const downloaded = () =>
  mayBlockDownloads() ? { warning: say("files.mayBeBlocked") } : { done: say("export.downloaded") };

export function ExportDialog() {
  const app = useApp();
  const worker = useWorker();
  const playing = app.mode.value.isGame;
  const [report, setReport] = useState(/** @type {{ done?: string, warning?: string }} */ ({}));
  const { puzzle, figures, scenes, summary, answers } = exportedFrom(app);
  const name = shownName(puzzle.name);
  const sealed = isSealed(app.editor.workspace.value, puzzle);
  const { exportChoices } = app;
  const { paper } = exportChoices.value;
  const hasHands = app.editor.pack.value.puzzles.some(
    (board) => app.engine.rules[board.rules].routes.length > 1,
  );
  // The browser's own Print must not follow a choice that is no longer on show.
  useEffect(() => () => (exportChoices.value = USUAL_EXPORT), []);

  /** @param {() => Promise<typeof report | undefined>} work */
  const attempt = (work) => async () => {
    setReport({ done: say("export.working") });
    const ended = await work().catch((error) => ({ warning: sentence(error) }));
    if (ended) setReport(ended);
  };

  const saveSvg = attempt(async () => {
    const svg = await worker.run((service) => service.drawSvg(puzzle, figures(), paper, sealed));
    if (!svg) return undefined;
    saveFile(svg, name, "svg");
    return downloaded();
  });

  const savePng = attempt(async () => {
    const canvas = posters(scenes, paper);
    const png = await new Promise((resolve) => canvas.toBlob(resolve));
    if (!png) throw new Error(say("files.pictureTooLarge"));
    const chunk = await worker.run((service) => service.pngChunkOf(puzzle, sealed));
    if (!chunk) return undefined;
    saveFile(withChunk(png, chunk), name, "png");
    return downloaded();
  });

  const lessonTask = app.mode.value.worksheet?.();
  // A phone prints long after `print` has returned, so a worksheet stays until the dialog closes.
  useEffect(() => () => (app.worksheet.value = null), []);

  /** @param {Printout | null} worksheet Without one, the board on show. */
  function printOut(worksheet) {
    app.worksheet.value = worksheet;
    print();
  }

  /** @param {Format} format */
  const copy = (format) =>
    attempt(async () => {
      const { puzzles, title } = app.editor.pack.peek();
      const text = await app.engine.write(puzzles, format, worker, { title });
      if (!text) return undefined;
      const warning = joined(app.engine.quick.losses(puzzles, format).map(errorText));
      if (await copyText(text)) return { done: say("page.copied"), warning };
      saveFile(text, name, "txt");
      const blocked = downloaded().warning;
      return { done: say("export.downloadedInstead"), warning: joined([blocked, warning]) };
    });

  return (
    <Dialog title={say("export.title")}>
      <h3>{say("export.picture")}</h3>
      <div class="row">
        <button type="button" onClick={saveSvg}>
          <Download /> SVG
        </button>
        <button type="button" onClick={savePng}>
          <Download /> PNG
        </button>
        <button type="button" onClick={() => printOut(null)}>
          <Printer /> {say("export.print")}
        </button>
      </div>
      <div class="row">
        {!playing && <ExportChoice name="routes" />}
        <ExportChoice name="paper" />
        {hasHands && !playing && <ExportChoice name="hands" />}
      </div>
      <p class="hint export-summary" aria-live="polite">
        {joined([summary, answers && say("export.solutionPage")])}
      </p>
      {lessonTask && (
        <div class="row">
          <button type="button" onClick={() => printOut(taskPrintout(puzzle, lessonTask))}>
            <Printer /> {say("worksheet.printExpansion")}
          </button>
        </div>
      )}
      {app.editor.pack.value.puzzles.length > 1 && <Worksheet />}
      <h3>{say("export.text")}</h3>
      <div class="row">
        <button type="button" onClick={copy("text")}>
          <Copy /> {say("export.copyText")}
        </button>
        <button type="button" onClick={copy("judge")}>
          <Copy /> {say("export.copyJudge")}
        </button>
      </div>
      <p role="status">
        {report.done && <span class="done">{report.done} </span>}
        {report.warning && <span class="problem">{report.warning}</span>}
      </p>
    </Dialog>
  );
}

/** @param {{ name: keyof typeof USUAL_EXPORT }} props */
function ExportChoice({ name }) {
  const { exportChoices } = useApp();
  const choices = exportChoices.value;
  const toggle = () => (exportChoices.value = { ...choices, [name]: !choices[name] });
  return (
    <label>
      <input type="checkbox" checked={choices[name]} onChange={toggle} />
      {say(`export.with.${name}`)}
    </label>
  );
}
