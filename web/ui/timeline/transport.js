/** @import { ReadonlySignal } from "@preact/signals" */
/** @import { Sequence as Whole } from "../../rules/views/types.js" */
import { batch, computed, signal } from "@preact/signals";
import { clamp } from "../../model/squares.js";
import { Playhead, prefersStillness } from "../playhead.js";

/** @typedef {Pick<Whole, "length" | "pace" | "jumps" | "capped" | "captions">} Sequence */

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 16, 64, 256];

/** A single step is seen to happen, but never keeps a key waiting. In steps a second. */
const SLOWEST_STEP = 2;

/** Plays, pauses and steps through a sequence, which may be replaced or missing at any time. */
export class Transport {
  speed = signal(1);
  #head = new Playhead();
  /** The head is moving because of Play, not of a single step. */
  #wantsToPlay = signal(false);
  /** What was last asked for while there was no sequence. @type {(() => void) | undefined} */
  #waiting;
  #sequence;

  /** @param {ReadonlySignal<Sequence | undefined>} sequence */
  constructor(sequence) {
    const head = this.#head;
    this.#sequence = sequence;
    this.position = computed(() => {
      const position = Math.min(head.position.value, sequence.value?.length ?? 0);
      return showsWholeSteps(sequence.value) ? Math.floor(position) : position;
    });
    /** The step that is under way or has just been made. */
    this.step = computed(() => Math.ceil(this.position.value));
    this.playing = computed(() => this.#wantsToPlay.value && head.target.value !== null);
    /** Where it has stopped, if it has. `Infinity` is the end, however an edit moves that. */
    this.restsAt = computed(() => (head.target.value === null ? head.position.value : undefined));

    this.restsAt.subscribe((step) => {
      if (step !== undefined && step === sequence.peek()?.length) head.jumpTo(Infinity);
    });
    sequence.subscribe((next) => {
      if (this.playing.peek()) this.#waiting = () => this.#play({ startsOver: false });
      if (next) this.#waiting?.();
    });
  }

  /** Stops at a step that the sequence need not have yet. @param {number} step */
  restAt(step) {
    this.#waiting = undefined;
    this.#head.jumpTo(step);
  }

  playFromStart() {
    this.restAt(0);
    this.#play();
  }

  pause() {
    this.restAt(this.restsAt.peek() ?? this.step.peek());
  }

  toggle() {
    if (this.playing.peek()) this.pause();
    else this.#play();
  }

  /** @param {number} step */
  seek(step) {
    this.#onceLoaded(({ length }) => this.#head.jumpTo(clamp(step, 0, length)));
  }

  /** @param {1 | -1} steps */
  stepBy(steps) {
    this.#onceLoaded((sequence) => {
      // A step that is still under way counts as made, so that quick presses add up.
      const underWay = this.playing.peek() ? null : this.#head.target.peek();
      const from = underWay ?? this.step.peek();
      const to = clamp(from + steps, 0, sequence.length);
      this.#wantsToPlay.value = false;
      if (showsWholeSteps(sequence)) return this.#head.jumpTo(to);
      this.#head.jumpTo(from);
      this.#head.travelTo(to, () => Math.max(sequence.pace * this.speed.peek(), SLOWEST_STEP));
    });
  }

  /** @param {1 | -1} notches */
  shiftSpeed(notches) {
    this.speed.value = SPEEDS[SPEEDS.indexOf(this.speed.peek()) + notches] ?? this.speed.peek();
  }

  #play({ startsOver = true } = {}) {
    this.#onceLoaded(({ length, pace }) => {
      const position = this.position.peek();
      this.#head.jumpTo(startsOver && position >= length ? 0 : position);
      this.#wantsToPlay.value = true;
      this.#head.travelTo(length, () => pace * this.speed.peek());
    });
  }

  /** Acts now if it can, or else once there is a sequence. @param {(sequence: Sequence) => void} act */
  #onceLoaded(act) {
    const sequence = this.#sequence.peek();
    this.#waiting = sequence ? undefined : () => this.#onceLoaded(act);
    if (sequence) batch(() => act(sequence));
  }
}

/** @param {Sequence} [sequence] */
const showsWholeSteps = (sequence) => sequence?.jumps || prefersStillness();
