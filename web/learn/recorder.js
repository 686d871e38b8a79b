/** @import { ReadonlySignal } from "@preact/signals" */
/** @import { LatestJobWorker } from "../engine/latestJobWorker.js" */
/** @import { Puzzle } from "../model/types.js" */
/** @import { View } from "../rules/views/types.js" */
import { computed, signal } from "@preact/signals";
import { errorText, say } from "../words/say.js";

/** An edit waits this long for its recording, so that the picture does not blink off. */
const GRACE_MS = 120;

/** A recording goes with its board, so that it is never drawn on another. @typedef {{ view: View, puzzle: Puzzle, recording?: unknown, failure?: unknown }} Recorded */

/** Records a view again whenever its puzzle changes. */
export class Recorder {
  #latest = signal(/** @type {Recorded | undefined} */ (undefined));
  #worker;
  /** @type {number | undefined} */
  #grace;

  /** @param {LatestJobWorker} worker @param {ReadonlySignal<View | undefined>} view @param {ReadonlySignal<Puzzle>} puzzle @param {ReadonlySignal<unknown>} detail Whatever else the view records by. */
  constructor(worker, view, puzzle, detail) {
    this.#worker = worker;
    /** @type {ReadonlySignal<Recorded | undefined>} */
    const current = computed(() => {
      if (view.value && !view.value.record) return { view: view.value, puzzle: puzzle.value };
      return this.#latest.value?.view === view.value ? this.#latest.value : undefined;
    });
    this.recorded = computed(() => (current.value?.failure ? undefined : current.value));
    this.whyNone = computed(() => {
      const failure = current.value?.failure;
      return failure ? say("learn.failed", { reason: errorText(failure) }) : say("learn.recording");
    });
    computed(
      () => view.value && { view: view.value, puzzle: puzzle.value, detail: detail.value },
    ).subscribe((wanted) => this.#record(wanted));
  }

  /** @param {Recorded} [wanted] */
  async #record(wanted) {
    const record = wanted?.view.record;
    if (!record) {
      this.#worker.cancel();
      return this.#show(undefined);
    }
    this.#grace ??= setTimeout(() => this.#show(undefined), GRACE_MS);
    try {
      const recording = await this.#worker.run((service) => record(service, wanted.puzzle));
      if (recording) this.#show({ ...wanted, recording });
    } catch (failure) {
      this.#show({ ...wanted, failure });
    }
  }

  /** @param {Recorded | undefined} recorded */
  #show(recorded) {
    clearTimeout(this.#grace);
    this.#grace = undefined;
    this.#latest.value = recorded;
  }
}
