/** @import { ReadonlySignal } from "@preact/signals" */
/** @import { Scene } from "../../canvas/frame.js" */
/** @import { Aim, Answer, Puzzle, Refinement } from "../../model/types.js" */
/** @import { App } from "../../page/app.js" */
import { computed, signal } from "@preact/signals";
import { errorText, say } from "../../words/say.js";
import { changeMarks, forecastMarks, partingMark, trapMarks } from "./layers.js";
import { Refiner } from "./refiner.js";
import { Stepper } from "./stepper.js";
import { Traps } from "./traps.js";
import { WhatIf } from "./whatIf.js";

/** @typedef {{ puzzle: Puzzle, answer: Answer }} Answered */

/** The solver's help to an author. It works only in Draw, and only on the board on show. */
export class Authoring {
  /** What the last refinement found, until the board changes. */
  refined = signal(/** @type {{ aim: Aim, found: Refinement } | undefined} */ (undefined));
  #notices;

  /** @param {App} app @param {ReadonlySignal<boolean>} active */
  constructor({ engine, editor, solving, notices }, active) {
    this.#notices = notices;
    // Apart, so that news of the extras does not count as another board.
    const puzzle = computed(() => solving.shown.value.puzzle);
    const answer = computed(() => solving.shown.value.answer);
    const answered = computed(() =>
      active.value && answer.value ? { puzzle: puzzle.value, answer: answer.value } : undefined,
    );
    this.whatIf = new WhatIf(engine, answered, this.#fail);
    this.traps = new Traps(engine, answered, this.#fail);
    this.stepper = new Stepper(engine, answered, this.#fail);
    this.refiner = new Refiner(engine, editor, active);
    editor.puzzle.subscribe(() => (this.refined.value = undefined));
  }

  /** @param {Aim} aim */
  async refine(aim) {
    const found = await this.refiner.refine(aim).catch(this.#fail);
    if (found) this.refined.value = { aim, found };
  }

  /** The scene with the author's marks on top. @param {Scene} scene @returns {Scene} */
  marked(scene) {
    const forecast = this.whatIf.forecast.value;
    const changed = this.refiner.changed.value;
    const stop = this.stepper.stop.value;
    const traps = this.traps.found.value;
    const marks = [
      traps?.squares ? trapMarks(traps.puzzle, traps.squares) : undefined,
      forecast && forecastMarks(forecast),
      changed && changed.puzzle === scene.board ? changeMarks(changed.squares) : undefined,
      stop && partingMark(stop.parting),
    ];
    return { ...scene, layers: [...scene.layers, ...marks.filter((mark) => mark !== undefined)] };
  }

  #fail = (/** @type {unknown} */ error) =>
    this.#notices.complain("authoring", say("draw.solverFailed", { reason: errorText(error) }));
}
