import { Printer } from "lucide-preact";
import { useState } from "preact/hooks";
import { givenUp } from "../model/games.js";
import { isSealed } from "../model/workspace.js";
import { useApp } from "../ui/context.js";
import { Choice } from "../ui/controls/Choice.jsx";
import { useWorker } from "../ui/controls/useWorker.js";
import { figure, joined, say, sentence } from "../words/say.js";
import { packPrintout, printedRange } from "./printout.js";

const PER_SHEET = [1, 2, 4, 6];

/** The part of Export that prints a whole pack. */
export function Worksheet() {
  const app = useApp();
  const worker = useWorker();
  const workspace = app.editor.workspace.value;
  const { puzzles } = workspace.pack;
  const { from, to } = printedRange(workspace.pack);
  const playing = app.mode.value.isGame;
  const [perSheet, setPerSheet] = useState("4");
  const [withKey, setWithKey] = useState(!playing);
  const [asking, setAsking] = useState(false);
  const [report, setReport] = useState("");
  const secrets = withKey
    ? puzzles.slice(from, to).filter((puzzle) => isSealed(workspace, puzzle))
    : [];

  /** A key gives the challenges up, as a look at each solution would. */
  function revealAndPrint() {
    setAsking(false);
    app.editor.update((shown) => secrets.reduce((left, puzzle) => givenUp(left, puzzle), shown));
    printPack();
  }

  async function printPack() {
    setReport(say("export.working"));
    try {
      const printout = await worker.run((service) =>
        packPrintout(app, Number(perSheet), withKey ? service : undefined),
      );
      if (!printout) return;
      app.worksheet.value = printout;
      setReport("");
      print();
    } catch (error) {
      setReport(sentence(error));
    }
  }

  const notes = [
    to - from < puzzles.length && say("worksheet.part", { from: from + 1, to }),
    withKey && say("worksheet.key"),
  ];
  return (
    <>
      <h3>{say("worksheet.title")}</h3>
      <div class="row">
        <button type="button" onClick={secrets.length > 0 ? () => setAsking(true) : printPack}>
          <Printer /> {say("worksheet.print")}
        </button>
        <Choice
          label={say("worksheet.perSheet")}
          value={perSheet}
          options={PER_SHEET.map((count) => [String(count), figure(count)])}
          onChange={setPerSheet}
        />
        <label>
          <input type="checkbox" checked={withKey} onChange={() => setWithKey(!withKey)} />
          {say("worksheet.withKey")}
        </label>
      </div>
      {asking && secrets.length > 0 && (
        <div class="spread" role="alert">
          <p>{say("worksheet.reveals", { count: secrets.length })}</p>
          <button type="button" class="primary" onClick={revealAndPrint}>
            {say("worksheet.confirm")}
          </button>
        </div>
      )}
      <p class="hint worksheet-summary" aria-live="polite">
        {report || joined(notes)}
      </p>
    </>
  );
}
