/** @import { ReadonlySignal } from "@preact/signals" */
/** @import { Puzzle, SvgFigure, TiePick } from "../model/types.js" */
/** @import { App } from "../page/app.js" */
/** @import { StepFigure } from "../rules/views/types.js" */

import { computed, signal } from "@preact/signals";
import { useContext } from "preact/hooks";
import { keyboardCursor } from "../canvas/search.js";
import { ruleSetOf, sceneOf } from "../rules/index.js";
import { ControllerContext } from "../ui/mode.js";
import { Transport } from "../ui/timeline/transport.js";
import { shownName } from "../words/names.js";
import { joined, say } from "../words/say.js";
import { placeOf, sidesAt, VIEWS } from "./place.js";
import { NO_QUIZ, picksIn, Quiz } from "./quiz.js";
import { Recorder } from "./recorder.js";
import { Replay } from "./replay.js";
import { searchView } from "./searchView.js";
import { throttled } from "./throttled.js";

/** Each change of the workspace is stored, so the step waits until the scrubbing has paused. */
const SETTLE_MS = 200;

/** Words that change faster cannot be read, and laying them out would slow the board. */
const READING_MS = 90;

/** Learn's controller: it records the view that the workspace names, and keeps the step there. */
export class Playback {
  /** The entry of the frontier under the pointer. */
  pointed = signal(/** @type {{ side: number, entry: number } | null} */ (null));
  /** @type {number | undefined} */
  #settling;
  #editor;
  #puzzle;
  #active;
  #recorded;

  /**
   * @param {Pick<App, "engine" | "editor" | "puzzle" | "answer" | "shownRoutes">} app
   * @param {ReadonlySignal<boolean>} active
   */
  constructor({ engine, editor, puzzle, answer, shownRoutes }, active) {
    const { quick } = engine;
    this.#editor = editor;
    this.#puzzle = puzzle;
    this.#active = active;
    const rules = computed(() => puzzle.value.rules);
    const stored = computed(() => editor.workspace.value.learn);
    /** Those that the rules have. */
    this.searches = computed(() => quick.searchesUnder(rules.value));
    this.place = computed(() => placeOf(stored.value ?? {}, this.searches.value));

    // A string, so that neither a step nor an edit counts as a change.
    const subject = computed(() =>
      active.value
        ? JSON.stringify([editor.place.value, rules.value, sidesAt(this.place.value)])
        : "",
    );
    const pickText = computed(() => (this.place.value.quiz ? stored.value?.picks : undefined));
    const picks = computed(() => picksIn(pickText.value));
    const view = computed(() => (subject.value ? this.#newView(picks) : undefined));
    const recorder = new Recorder(engine.newWorker(), view, puzzle, picks);
    this.#recorded = recorder.recorded;

    const visits = computed(() => this.place.value.visits);
    const sequenceOrReason = computed(() => {
      if (!recorder.recorded.value) return recorder.whyNone.value;
      const { view, puzzle, recording } = recorder.recorded.value;
      const setting = { puzzle, quick, routes: shownRoutes.value, visits: visits.value };
      // A view with a recording of its own must not begin again when the answer arrives.
      return view.sequence(view.record ? setting : { ...setting, answer: answer.value }, recording);
    });
    this.sequence = computed(() =>
      typeof sequenceOrReason.value === "string" ? undefined : sequenceOrReason.value,
    );
    /** Why there is no sequence. */
    this.message = computed(() => (this.sequence.value ? "" : String(sequenceOrReason.value)));
    /** Of the searches on show, once they are recorded. */
    this.replays = computed(() =>
      [recorder.recorded.value?.recording].flat().filter((part) => part instanceof Replay),
    );

    this.transport = new Transport(this.sequence);
    this.quiz = new Quiz({ engine, editor }, this, active);
    /** The step that the sentences, the frontier and the pseudocode describe. */
    this.describedStep = throttled(this.transport.step, READING_MS);
    computed(() => `${subject.value} ${this.place.value.step}`).subscribe(() =>
      this.transport.restAt(this.place.peek().step),
    );
    this.transport.restsAt.subscribe(() => this.#keepStepSoon());
    for (const source of [this.sequence, this.transport.step]) {
      source.subscribe(() => (this.pointed.value = null));
    }
  }

  /** @param {number} side 1 for the second board of a comparison. */
  scene(side) {
    const sequence = this.sequence.value;
    const recorded = this.#recorded.value;
    if (!sequence || !recorded || (side > 0 && !this.replays.value[side]))
      return sceneOf(this.#puzzle.value);
    const layers = sequence.layers(this.transport.position.value, side);
    const cursor = this.quiz.cursor.value;
    return {
      board: recorded.puzzle,
      layers: cursor ? [...layers, keyboardCursor(cursor)] : layers,
    };
  }

  /** The step on show, for Export. Routes that have been played to their end are the answer itself. */
  picture() {
    const sequence = this.sequence.value;
    const step = this.transport.step.value;
    const sides = this.replays.value.length;
    if (!sequence || (sides === 0 && step >= sequence.length)) return undefined;
    const captions = sequence
      .captions(step)
      .map(({ name, text }) => (name ? say("export.named", { name, text }) : text));
    const boards = sides > 1 ? [0, 1] : [0];
    return {
      scenes: boards.map((side) => this.scene(side)),
      figures: () =>
        boards.map((side) =>
          figureOf(
            this.#puzzle.peek(),
            sequence.figure(step, side),
            sides > 1 ? captions[side] : joined(captions),
          ),
        ),
      step: Math.min(step, sequence.length),
      caption: joined(captions),
    };
  }

  /** Changes `workspace.learn`. An empty value takes its key away. @param {Record<string, string>} change */
  note(change) {
    this.#editor.update((workspace) => {
      const entries = Object.entries(change);
      if (entries.every(([key, value]) => (workspace.learn?.[key] ?? "") === value))
        return workspace;
      const kept = Object.entries({ ...workspace.learn, ...change }).filter(([, value]) => value);
      return { ...workspace, learn: Object.fromEntries(kept) };
    });
  }

  /** Plays another view or search from its beginning. @param {Record<string, string>} change */
  show(change) {
    const quiz = this.place.peek().quiz && !change.view ? "1" : "";
    this.note({ ...change, ...NO_QUIZ, quiz, step: "0" });
    if (!quiz) this.transport.playFromStart();
  }

  /** Changes a search's choices. The step stays, so that their effect can be seen. @param {Record<string, string>} change */
  choose(change) {
    if (this.place.peek().quiz) this.show(change);
    else this.note(change);
  }

  showNext() {
    this.show({ view: VIEWS[(VIEWS.indexOf(this.place.peek().view) + 1) % VIEWS.length] });
  }

  /** Pauses, and gives the workspace the step at once, so that a link made now holds it. */
  hold() {
    this.transport.pause();
    this.#keepStep();
  }

  /** @param {ReadonlySignal<TiePick[]>} picks */
  #newView(picks) {
    const sides = sidesAt(this.place.peek());
    if (sides.length > 0)
      return searchView(
        sides,
        this.pointed,
        picks,
        computed(() => this.place.value.quiz),
      );
    return { ...ruleSetOf(this.#puzzle.peek()).routeView };
  }

  #keepStepSoon() {
    clearTimeout(this.#settling);
    this.#settling = setTimeout(() => this.#keepStep(), SETTLE_MS);
  }

  #keepStep() {
    const step = this.transport.restsAt.peek();
    if (!this.#active.peek() || this.quiz.on.peek()) return;
    if (step === undefined || step === this.place.peek().step) return;
    // A change of the workspace would end the stroke that is being drawn.
    if (this.#editor.puzzle.peek() !== this.#editor.settled.peek()) return this.#keepStepSoon();
    this.note({ step: step < Infinity ? String(step) : "" });
  }
}

/** @param {Puzzle} puzzle @param {StepFigure} figure @param {string} summary @returns {SvgFigure} */
function figureOf(puzzle, { moves, marks }, summary) {
  const routes = ruleSetOf(puzzle).routes.flatMap((name) =>
    moves[name] ? { name, outcome: /** @type {const} */ ("solved"), moves: moves[name] } : [],
  );
  return { routes, marks, captions: { name: shownName(puzzle.name), summary } };
}

export const usePlayback = () => /** @type {Playback} */ (useContext(ControllerContext));
