/** @import { Puzzle } from "../../model/types.js" */
/** @import { Draw } from "../draw.js" */

import { ScanEye } from "lucide-preact";
import { useApp } from "../../ui/context.js";
import { say } from "../../words/say.js";
import { useDraw } from "../draw.js";
import { AIMS } from "./aims.js";
import { effectSentence } from "./sentences.js";
import { fitsWhatIf, hasRoute, MOST_SIDE } from "./whatIf.js";
import "./analysis.css";

/** The switch for the What-if layer and, while it is on, the key to its marks. */
export function WhatIfPanel() {
  const { whatIf } = useDraw().authoring;
  const label = say("whatIf.title");
  return (
    <div class="what-if">
      <button
        type="button"
        title={say("page.withShortcut", { label, shortcut: "I" })}
        aria-pressed={whatIf.on.value}
        onClick={() => whatIf.toggle()}
      >
        <ScanEye />
        <span>{label}</span>
      </button>
      {whatIf.on.value && <Key />}
    </div>
  );
}

function Key() {
  const { puzzle } = useApp();
  const draw = useDraw();
  const forecast = draw.authoring.whatIf.forecast.value;
  return (
    <div class="key hint">
      <ul>
        <li>
          <b class="longer">+2</b> {say("whatIf.longer")}
        </li>
        <li>
          <b class="shorter">−2</b> {say("whatIf.shorter")}
        </li>
        <li>
          <b>✕</b> {say("whatIf.impossible")}
        </li>
        <li>
          <b class="same">·</b> {say("whatIf.same")}
        </li>
      </ul>
      <p
        aria-live={draw.usesCursor.value ? "polite" : "off"}
        aria-busy={forecast?.finished === false}
      >
        {status(draw, puzzle.value)}
      </p>
      <div class="aims">
        {AIMS.map(({ aim }) => (
          <button key={aim} type="button" class="link" onClick={() => draw.authoring.refine(aim)}>
            {say(`${aim}.action`)}
          </button>
        ))}
      </div>
    </div>
  );
}

/** @param {Draw} draw @param {Puzzle} puzzle */
function status({ authoring, pointed: square }, puzzle) {
  if (!fitsWhatIf(puzzle)) return say("whatIf.tooLarge", { side: MOST_SIDE });
  const forecast = authoring.whatIf.forecast.value;
  if (!forecast) return say("whatIf.about");
  const pointed = square && effectSentence(forecast, square);
  if (pointed) return pointed;
  const count = forecast.unknown;
  if (count > 0) return say(forecast.finished ? "whatIf.gaveUp" : "whatIf.working", { count });
  return say(hasRoute(forecast) ? "whatIf.about" : "whatIf.aboutNoRoute");
}
