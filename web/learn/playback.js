/** @import { ReadonlySignal } from "@preact/signals" */
/** @import { App } from "../page/app.js" */
import { computed, signal } from "@preact/signals";
import { useContext } from "preact/hooks";
import { ruleSetOf, sceneOf } from "../rules/index.js";
import { ControllerContext } from "../ui/mode.js";
import { joined, say } from "../words/say.js";
import { placeOf, searchesAt, VIEWS } from "./place.js";
import { Recorder } from "./recorder.js";
import { Replay } from "./replay.js";
import { searchView } from "./searchView.js";
import { throttled } from "./throttled.js";
import { Transport } from "./transport.js";

/** Each change of the workspace is stored, so the step waits until the scrubbing has paused. */
const SETTLE_MS = 200;

/** Words that change faster cannot be read, and laying them out would slow the board. */
const READING_MS = 90;

/** Learn's controller: it records the view that the workspace names, and keeps the step there. */
export class Playback {
  /** The entry of the frontier under the pointer. */
  pointed = signal(/** @type {number | null} */ (null));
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
      active.value ? [editor.place.value, rules.value, ...searchesAt(this.place.value)].join() : "",
    );
    const view = computed(() => (subject.value ? this.#newView() : undefined));
    const recorder = new Recorder(engine.newWorker(), view, puzzle);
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
    return { board: recorded.puzzle, layers: sequence.layers(this.transport.position.value, side) };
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
    return {
      scenes: (sides > 1 ? [0, 1] : [0]).map((side) => this.scene(side)),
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
    this.note({ ...change, step: "0" });
    this.transport.playFromStart();
  }

  showNext() {
    this.show({ view: VIEWS[(VIEWS.indexOf(this.place.peek().view) + 1) % VIEWS.length] });
  }

  /** Pauses, and gives the workspace the step at once, so that a link made now holds it. */
  hold() {
    this.transport.pause();
    this.#keepStep();
  }

  #newView() {
    const searches = searchesAt(this.place.peek());
    if (searches.length > 0) return searchView(searches, this.pointed);
    return { ...ruleSetOf(this.#puzzle.peek()).routeView };
  }

  #keepStepSoon() {
    clearTimeout(this.#settling);
    this.#settling = setTimeout(() => this.#keepStep(), SETTLE_MS);
  }

  #keepStep() {
    const step = this.transport.restsAt.peek();
    if (!this.#active.peek() || step === undefined || step === this.place.peek().step) return;
    // A change of the workspace would end the stroke that is being drawn.
    if (this.#editor.puzzle.peek() !== this.#editor.settled.peek()) return this.#keepStepSoon();
    this.note({ step: step < Infinity ? String(step) : "" });
  }
}

export const usePlayback = () => /** @type {Playback} */ (useContext(ControllerContext));
