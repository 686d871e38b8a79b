/** @import { ReadonlySignal } from "@preact/signals" */
/** @import { Engine } from "../../engine/engine.js" */
/** @import { Puzzle } from "../../model/types.js" */
/** @import { Answered } from "./authoring.js" */
import { computed, signal } from "@preact/signals";
import { heedsSpecials } from "../../rules/specials.js";

/** In seconds. */
const TIME_LIMIT = 5;

/** Where blocks break there are too many positions, and a maze's walker can always turn back. */
export const mayHaveTraps = heedsSpecials;

/** While it is on, finds the squares where a player can come to rest and never win. */
export class Traps {
  on = signal(false);
  /** `squares` is null if the search ran out of time. */
  #latest = signal(
    /** @type {{ puzzle: Puzzle, squares: Uint8Array | null } | undefined} */ (undefined),
  );

  /**
   * @param {Engine} engine
   * @param {ReadonlySignal<Answered | undefined>} answered
   * @param {(error: unknown) => void} onFailure
   */
  constructor(engine, answered, onFailure) {
    const worker = engine.newWorker();
    const wanted = computed(() => {
      const puzzle = this.on.value ? answered.value?.puzzle : undefined;
      return puzzle && mayHaveTraps(puzzle) ? puzzle : undefined;
    });
    /** Only ever of the board on show. */
    this.found = computed(() =>
      this.#latest.value?.puzzle === wanted.value ? this.#latest.value : undefined,
    );
    wanted.subscribe(async (puzzle) => {
      if (!puzzle) return worker.cancel();
      const squares = await worker
        .run((service) => service.traps(puzzle, { timeLimit: TIME_LIMIT }))
        .catch((error) => void onFailure(error));
      if (squares !== undefined) this.#latest.value = { puzzle, squares: squares ?? null };
    });
  }
}
