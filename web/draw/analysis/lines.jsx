// What the author's tools put in the line under the answers.

import { ChevronLeft, ChevronRight } from "lucide-preact";
import { useApp } from "../../ui/context.js";
import { IconButton } from "../../ui/controls/IconButton.jsx";
import { say } from "../../words/say.js";
/** @import { Aim } from "../../model/types.js" */
/** @import { Stop } from "./stepper.js" */
import { useDraw } from "../draw.js";

/** @param {Stop} stop */
export const stopSentence = ({ number, count, other, parting }) =>
  say("stepper.at", { number, count, other, square: parting });

export function StepButtons() {
  const app = useApp();
  const { stepper } = useDraw().authoring;

  /** @param {-1 | 1} way */
  async function step(way) {
    if (!app.shownRoutes.peek().includes("shortest")) app.toggleRoute("shortest");
    await stepper.step(way);
    const stop = stepper.stop.peek();
    if (stop) app.stage.camera.reveal(stop.parting);
  }

  return (
    <div class="stepper">
      <IconButton icon={ChevronLeft} label={say("stepper.previous")} onClick={() => step(-1)} />
      <IconButton icon={ChevronRight} label={say("stepper.next")} onClick={() => step(1)} />
    </div>
  );
}

/** @param {{ aim: Aim }} props */
export function RefinerLine({ aim }) {
  const { refiner } = useDraw().authoring;
  return (
    <div class="search">
      <p class="hint">{say(`${aim}.working`)}</p>
      <button type="button" onClick={() => refiner.cancel()}>
        {say("page.cancel")}
      </button>
    </div>
  );
}
