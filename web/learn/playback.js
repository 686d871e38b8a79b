/** @import { ReadonlySignal } from "@preact/signals" */
/** @import { Engine } from "../engine/engine.js" */
/** @import { Answer, Puzzle, RouteName } from "../model/types.js" */
/** @import { Film, View } from "../rules/views/types.js" */
import { batch, computed, signal } from "@preact/signals";
import { clamp } from "../model/squares.js";
import { ruleSetOf } from "../rules/index.js";
import { Playhead } from "../ui/playhead.js";
import { say, told } from "../words/say.js";

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 16, 64, 256];

/** A single step is seen to happen, but never keeps a key waiting. In steps a second. */
const SLOWEST_STEP = 2;

/** What the timeline shows, and where in it. At rest it has no view, and costs an edit nothing. */
export class Playback {
  view = signal(/** @type {View | null} */ (null));
  speed = signal(1);
  #head = new Playhead();
  #wantsToPlay = signal(false);
  /** A string says why there is no recording. */
  #recorded = signal(/** @type {{ recording: unknown } | string} */ (""));
  /** What was last asked for while the recording was being made. @type {(() => void) | undefined} */
  #waiting;
  #lane;
  #puzzle;
  #reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

  /**
   * @param {Engine} engine
   * @param {ReadonlySignal<Puzzle>} puzzle
   * @param {ReadonlySignal<Answer | undefined>} answer
   * @param {ReadonlySignal<RouteName[]>} routes Those that are switched on.
   */
  constructor(engine, puzzle, answer, routes) {
    this.#lane = engine.newLane();
    this.#puzzle = puzzle;
    this.views = computed(() => ruleSetOf(puzzle.value).views);
    const loaded = computed(() => {
      const [view, recorded] = [this.view.value, this.#recorded.value];
      if (!view) return "";
      if (typeof recorded === "string") return recorded;
      const setting = { puzzle: this.#puzzle.peek(), answer: answer.value, routes: routes.value };
      return view.film({ ...setting, quick: engine.quick }, recorded.recording);
    });
    this.film = computed(() => (typeof loaded.value === "string" ? undefined : loaded.value));
    /** Why a view has no film. */
    this.message = computed(() => (typeof loaded.value === "string" ? loaded.value : ""));
    this.position = computed(() => {
      const position = Math.min(this.#head.position.value, this.film.value?.length ?? 0);
      return this.#reducedMotion.matches ? Math.floor(position) : position;
    });
    /** The step that is under way or has just been made. */
    this.step = computed(() => Math.ceil(this.position.value));
    this.playing = computed(() => this.#wantsToPlay.value && this.#head.target.value !== null);
    puzzle.subscribe(() => this.rest());
    // Switching a route changes the film's length, and so where playing ends.
    this.film.subscribe((film) => {
      if (!this.playing.peek()) return;
      if (film && this.position.peek() < film.length) this.#play();
      else this.#head.jumpTo(this.step.peek());
    });
  }

  /** Goes back to the finished routes. */
  rest() {
    this.#lane.cancel();
    this.#waiting = undefined;
    batch(() => {
      this.view.value = null;
      this.#recorded.value = "";
      this.#head.jumpTo(0);
    });
  }

  /** @param {View} view */
  show(view) {
    this.#open(view);
    if (view.opensAtEnd) this.seek(Infinity);
    else this.#play();
  }

  showNext() {
    const views = this.views.peek();
    const next = views[views.indexOf(/** @type {View} */ (this.view.peek())) + 1];
    if (next) this.show(next);
    else this.rest();
  }

  toggle() {
    if (this.playing.peek()) this.seek(this.step.peek());
    else this.#play();
  }

  /** @param {number} step */
  seek(step) {
    this.#withFilm(({ length }) => this.#head.jumpTo(clamp(step, 0, length)));
  }

  /** For a scrubber that does not know the length yet. @param {number} part From 0 to 1. */
  seekPart(part) {
    this.#withFilm(({ length }) => this.seek(Math.ceil(part * length)));
  }

  /** @param {1 | -1} steps */
  stepBy(steps) {
    this.#withFilm(({ length }, pace) => {
      const from = this.playing.peek()
        ? this.step.peek()
        : (this.#head.target.peek() ?? this.step.peek());
      const to = clamp(from + steps, 0, length);
      this.#wantsToPlay.value = false;
      this.#head.jumpTo(this.#reducedMotion.matches ? to : from);
      this.#head.travelTo(to, () => Math.max(pace(), SLOWEST_STEP));
    });
  }

  /** @param {1 | -1} notches */
  shiftSpeed(notches) {
    this.speed.value = SPEEDS[SPEEDS.indexOf(this.speed.peek()) + notches] ?? this.speed.peek();
  }

  #play() {
    this.#withFilm(({ length }, pace) => {
      if (this.position.peek() >= length) this.#head.jumpTo(0);
      this.#wantsToPlay.value = true;
      this.#head.travelTo(length, pace);
    });
  }

  /**
   * Acts now if it can, or else once the recording is there. At rest it opens the first view.
   * @param {(film: Film, pace: () => number) => void} act
   */
  #withFilm(act) {
    const view = this.view.peek() ?? this.views.peek()[0];
    if (!this.view.peek()) this.#open(view);
    this.#waiting = () => {
      const film = this.film.peek();
      if (film) batch(() => act(film, () => view.pace * this.speed.peek()));
    };
    this.#waiting();
  }

  /** @param {View} view */
  #open(view) {
    const puzzle = this.#puzzle.peek();
    const { record, longestSide = Infinity } = view;
    batch(() => {
      this.rest();
      this.view.value = view;
      if (puzzle.walls.length > longestSide ** 2) {
        this.#recorded.value = say("learn.tooLarge", { side: longestSide });
      } else if (record) {
        this.#recorded.value = say("learn.recording");
        this.#await(this.#lane.run((service) => record(service, puzzle)));
      } else {
        this.#recorded.value = { recording: null };
      }
    });
  }

  /** @param {Promise<unknown>} job */
  async #await(job) {
    try {
      const recording = await job;
      if (!recording) return;
      this.#recorded.value = { recording };
      this.#waiting?.();
    } catch (error) {
      this.#recorded.value = say("learn.failed", { reason: told(error) });
    }
  }
}
