/** @import { Format } from "../../model/types.js" */
import { Copy, Download, Printer } from "lucide-preact";
import { useState } from "preact/hooks";
import { solvedScene } from "../../canvas/scene.js";
import { poster } from "../../canvas/still.js";
import { sentence } from "../../model/words.js";
import { copyText } from "../../storage/clipboard.js";
import { saveFile } from "../../storage/files.js";
import { useApp } from "../app.js";
import { Dialog } from "../controls/Dialog.jsx";
import { useLane } from "../controls/useLane.js";

export function ExportDialog() {
  const app = useApp();
  const lane = useLane();
  const [routes, setRoutes] = useState(!app.playing.peek());
  const [report, setReport] = useState(/** @type {{ done?: string, warning?: string }} */ ({}));
  const puzzle = app.editor.settled.value;

  /** @param {() => Promise<typeof report | undefined>} work */
  const attempt = (work) => async () => {
    setReport({ done: "Working…" });
    const ended = await work().catch((error) => ({ warning: sentence(error.message) }));
    if (ended) setReport(ended);
  };

  const saveSvg = attempt(async () => {
    const svg = await lane.run((service) => service.write([puzzle], "svg", { routes }));
    if (!svg) return undefined;
    saveFile(svg, puzzle.name, "svg");
    return { done: "Saved." };
  });

  const savePng = attempt(async () => {
    const answer = routes ? app.answer.peek() : undefined;
    const canvas = poster(solvedScene(puzzle, answer, app.shownRoutes.peek()));
    const png = await new Promise((resolve) => canvas.toBlob(resolve));
    if (!png) throw new Error("the picture is too large for this browser");
    saveFile(png, puzzle.name, "png");
    return {
      done: "Saved.",
      warning: routes && !answer ? "The search has found no route yet." : "",
    };
  });

  /** @param {Format} format */
  const copy = (format) =>
    attempt(async () => {
      const { puzzles } = app.editor.sheet.peek();
      const text = await app.engine.write(puzzles, format, lane);
      if (!text) return undefined;
      const warning = app.engine.quick
        .losses(puzzles, format)
        .map(({ message }) => message)
        .join(" ");
      if (await copyText(text)) return { done: "Copied.", warning };
      saveFile(text, puzzle.name, "txt");
      return { done: "The browser kept the clipboard closed, so it is saved as a file.", warning };
    });

  return (
    <Dialog title="Export">
      <h3>As a picture</h3>
      <div class="row">
        <button type="button" onClick={saveSvg}>
          <Download /> SVG
        </button>
        <button type="button" onClick={savePng}>
          <Download /> PNG
        </button>
        <label>
          <input type="checkbox" checked={routes} onChange={() => setRoutes(!routes)} />
          With the routes
        </label>
      </div>
      <h3>As text</h3>
      <div class="row">
        <button type="button" onClick={copy("text")}>
          <Copy /> Copy as text
        </button>
        <button type="button" onClick={copy("judge")}>
          <Copy /> Copy as judge input
        </button>
      </div>
      <h3>On paper</h3>
      <div class="row">
        <button type="button" onClick={() => print()}>
          <Printer /> Print
        </button>
        <span class="hint">The solution goes on a sheet of its own.</span>
      </div>
      <p role="status">
        {report.done && <span class="done">{report.done} </span>}
        {report.warning && <span class="problem">{report.warning}</span>}
      </p>
    </Dialog>
  );
}
