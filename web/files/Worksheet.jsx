import { Printer } from "lucide-preact";
import { useState } from "preact/hooks";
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
  const [wantsKey, setWantsKey] = useState(true);
  const [report, setReport] = useState("");
  const withKey = wantsKey && !playing;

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

  const hasSecret = puzzles.slice(from, to).some((puzzle) => isSealed(workspace, puzzle));
  const notes = [
    to - from < puzzles.length && say("worksheet.part", { from: from + 1, to }),
    playing && say("worksheet.inPlay"),
    withKey && say(hasSecret ? "worksheet.keyLacks" : "worksheet.key"),
  ];
  return (
    <>
      <h3>{say("worksheet.title")}</h3>
      <div class="row">
        <button type="button" onClick={printPack}>
          <Printer /> {say("worksheet.print")}
        </button>
        <Choice
          label={say("worksheet.perSheet")}
          value={perSheet}
          options={PER_SHEET.map((count) => [String(count), figure(count)])}
          onChange={setPerSheet}
        />
        {!playing && (
          <label>
            <input type="checkbox" checked={wantsKey} onChange={() => setWantsKey(!wantsKey)} />
            {say("worksheet.withKey")}
          </label>
        )}
      </div>
      <p class="hint worksheet-summary" aria-live="polite">
        {report || joined(notes)}
      </p>
    </>
  );
}
