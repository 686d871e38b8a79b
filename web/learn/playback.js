/** @import { ReadonlySignal } from "@preact/signals" */
/** @import { Engine } from "../engine/engine.js" */
/** @import { Editor } from "../model/editor.js" */
/** @import { Answer, Puzzle, RouteName } from "../model/types.js" */
/** @import { Film } from "../rules/views/types.js" */
import { batch, computed, signal } from "@preact/signals";
import { clamp } from "../model/squares.js";
import { ruleSetOf, sceneOf } from "../rules/index.js";
import { Playhead } from "../ui/playhead.js";
import { placeOf, searchesAt, VIEWS } from "./place.js";
import { Recorder } from "./recorder.js";
import { Replay } from "./replay.js";
import { searchView } from "./searchView.js";
import { throttled } from "./throttled.js";

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 16, 64, 256];

/** A single step is seen to happen, but never keeps a key waiting. In steps a second. */
const SLOWEST_STEP = 2;

/** Each change of the workspace is stored, so the step waits until the scrubbing has paused. */
const SETTLE_MS = 200;

/** Words that change faster cannot be read, and laying them out would slow the board. */
const READING_MS = 90;

/** What the timeline shows, and where in it. Outside Learn it costs an edit nothing. */
export class Playback {
  speed = signal(1);
  /** The entry of the frontier under the pointer. */
  pointed = signal(/** @type {number | null} */ (null));
  #head = new Playhead();
  #wantsToPlay = signal(false);
  /** What was last asked for while there was no film. @type {(() => void) | undefined} */
  #waiting;
  /** @type {number | undefined} */
  #settling;
  #editor;
  #puzzle;
  #recorder;
  #reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

  /**
   * @param {Engine} engine
   * @param {Editor} editor
   * @param {ReadonlySignal<Puzzle>} puzzle
   * @param {ReadonlySignal<Answer | undefined>} answer
   * @param {ReadonlySignal<RouteName[]>} routes Those that are switched on.
   */
  constructor(engine, editor, puzzle, answer, routes) {
    const { quick } = engine;
    this.#editor = editor;
    this.#puzzle = puzzle;
    const rules = computed(() => puzzle.value.rules);
    const record = computed(() => editor.workspace.value.learn);
    /** Those that the rules have. */
    this.searches = computed(() => quick.searchesUnder(rules.value));
    this.place = computed(() => placeOf(record.value ?? {}, this.searches.value));
    /** A string, so that neither a step nor an edit changes it. */
    const subject = computed(() =>
      [editor.mode.value, editor.place.value, rules.value, ...searchesAt(this.place.value)].join(),
    );
    const view = computed(() => {
      if (!subject.value.startsWith("learn")) return undefined;
      const searches = searchesAt(this.place.peek());
      if (searches.length > 0) return searchView(searches, this.pointed);
      return { ...ruleSetOf(puzzle.peek()).routeView };
    });
    this.#recorder = new Recorder(engine.newWorker(), view, puzzle);

    const visits = computed(() => this.place.value.visits);
    const loaded = computed(() => {
      const take = this.#recorder.take.value;
      if (typeof take === "string") return take;
      const { view, puzzle, recording } = take;
      const setting = {
        ...{ puzzle, quick, routes: routes.value, visits: visits.value },
        answer: view.record ? undefined : answer.value,
      };
      return view.film(setting, recording);
    });
    this.film = computed(() => (typeof loaded.value === "string" ? undefined : loaded.value));
    /** Why there is no film. */
    this.message = computed(() => (typeof loaded.value === "string" ? loaded.value : ""));
    /** Of the searches on show, once they are recorded. */
    this.replays = computed(() => {
      const take = this.#recorder.take.value;
      return [typeof take !== "string" && take.recording]
        .flat()
        .filter((part) => part instanceof Replay);
    });
    this.position = computed(() => {
      const position = Math.min(this.#head.position.value, this.film.value?.length ?? 0);
      return this.#jumps(this.film.value) ? Math.floor(position) : position;
    });
    /** The step that is under way or has just been made. */
    this.step = computed(() => Math.ceil(this.position.value));
    /** The step that the sentences, the frontier and the pseudocode tell of. */
    this.toldStep = throttled(this.step, READING_MS);
    this.playing = computed(() => this.#wantsToPlay.value && this.#head.target.value !== null);

    const resting = computed(() => this.#head.target.value === null && this.#head.position.value);
    resting.subscribe((position) => position !== false && this.#settle());
    computed(() => `${subject.value} ${this.place.value.step}`).subscribe(() => this.#follow());
    this.film.subscribe((film) => {
      this.pointed.value = null;
      if (this.playing.peek()) this.#waiting = () => this.#play(false);
      if (film) this.#waiting?.();
    });
  }

  /** @param {number} side 1 for the second board of a comparison. */
  scene(side) {
    const film = this.film.value;
    const take = this.#recorder.take.value;
    const missing = !film || typeof take === "string" || (side > 0 && !this.replays.value[side]);
    if (missing) return sceneOf(this.#puzzle.value);
    return { board: take.puzzle, layers: film.layers(this.position.value, side) };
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
    this.#head.jumpTo(0);
    this.#play();
  }

  showNext() {
    this.show({ view: VIEWS[(VIEWS.indexOf(this.place.peek().view) + 1) % VIEWS.length] });
  }

  toggle() {
    if (this.playing.peek()) this.pause();
    else this.#play();
  }

  /** The workspace has the step at once. */
  pause() {
    this.#waiting = undefined;
    if (this.#head.target.peek() !== null) this.#head.jumpTo(this.step.peek());
    this.#remember();
  }

  /** @param {number} step */
  seek(step) {
    this.#withFilm(({ length }) => this.#head.jumpTo(clamp(step, 0, length)));
  }

  /** @param {1 | -1} steps */
  stepBy(steps) {
    this.#withFilm((film) => {
      const from = this.playing.peek()
        ? this.step.peek()
        : (this.#head.target.peek() ?? this.step.peek());
      this.#wantsToPlay.value = false;
      if (this.#jumps(film)) return this.seek(from + steps);
      this.#head.jumpTo(from);
      this.#head.travelTo(clamp(from + steps, 0, film.length), () =>
        Math.max(film.pace * this.speed.peek(), SLOWEST_STEP),
      );
    });
  }

  /** @param {1 | -1} notches */
  shiftSpeed(notches) {
    this.speed.value = SPEEDS[SPEEDS.indexOf(this.speed.peek()) + notches] ?? this.speed.peek();
  }

  /** @param {Film} [film] */
  #jumps(film) {
    return film?.jumps || this.#reducedMotion.matches;
  }

  #play(startsOver = true) {
    this.#withFilm(({ length, pace }) => {
      const position = this.position.peek();
      this.#head.jumpTo(startsOver && position >= length ? 0 : position);
      this.#wantsToPlay.value = true;
      this.#head.travelTo(length, () => pace * this.speed.peek());
    });
  }

  /** Acts now if it can, or else once there is a film. @param {(film: Film) => void} act */
  #withFilm(act) {
    const film = this.film.peek();
    this.#waiting = film ? undefined : () => this.#withFilm(act);
    if (film) batch(() => act(film));
  }

  /** Goes to the workspace's step. */
  #follow() {
    this.#waiting = undefined;
    this.#head.jumpTo(this.place.peek().step);
  }

  #settle() {
    clearTimeout(this.#settling);
    if (this.#head.position.peek() === this.film.peek()?.length) this.#head.jumpTo(Infinity);
    this.#settling = setTimeout(() => this.#remember(), SETTLE_MS);
  }

  #remember() {
    const editor = this.#editor;
    if (editor.mode.peek() !== "learn" || this.#head.target.peek() !== null) return;
    // A change of the workspace would end the stroke that is being drawn.
    if (editor.puzzle.peek() !== editor.settled.peek()) return this.#settle();
    const position = this.#head.position.peek();
    if (position === this.place.peek().step) return;
    this.note({ step: position < Infinity ? String(position) : "" });
  }
}
