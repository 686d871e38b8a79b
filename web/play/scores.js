/** @import { Engine } from "../engine/engine.js" */
/** @import { Puzzle } from "../model/types.js" */
/** @import { App } from "../page/app.js" */
/** @import { Wins } from "../storage/solved.js" */
import { signal } from "@preact/signals";
import { fingerprintOf } from "../model/packing.js";
import { joined, loadWins, NO_WINS, storeWins } from "../storage/solved.js";
import { dateEarnedBy, streakOf, today } from "./daily.js";
import { placeInGallery } from "./gallery.js";

export const MOST_STARS = 3;

/** The player's stars and streak. They count for this visit even if they cannot be stored. */
export class Scores {
  /** Why the last win was not stored. */
  failure = signal(/** @type {unknown} */ (null));
  #wins = signal(NO_WINS);
  #engine;
  #stored;

  /** @param {Engine} engine @param {boolean} stored Otherwise storage is neither read nor written. */
  constructor(engine, stored) {
    this.#engine = engine;
    this.#stored = stored;
    if (!stored) return;
    this.#load();
    addEventListener("storage", () => this.#load());
  }

  get streak() {
    return streakOf(this.#wins.value.days);
  }

  get wonToday() {
    return this.#wins.value.days.includes(today());
  }

  /** 0 if it has never been won. @param {Puzzle} puzzle */
  starsOf(puzzle) {
    const { stars, names } = this.#wins.value;
    const marked = names.includes(puzzle.name) && placeInGallery(this.#engine, puzzle);
    return stars[fingerprintOf(puzzle)] ?? (marked ? 1 : 0);
  }

  /** @param {Puzzle[]} puzzles */
  starsIn(puzzles) {
    return puzzles.reduce((stars, puzzle) => stars + this.starsOf(puzzle), 0);
  }

  /** @param {Puzzle} puzzle @param {number} stars */
  async award(puzzle, stars) {
    this.#add({ stars: { [fingerprintOf(puzzle)]: stars } });
    try {
      const date = await dateEarnedBy(this.#engine, puzzle);
      if (date) this.#add({ days: [date] });
    } catch (error) {
      this.failure.value = error;
    }
  }

  /** @param {Partial<Wins>} more */
  #add(more) {
    this.#wins.value = joined(this.#wins.peek(), more);
    try {
      if (this.#stored) storeWins(this.#wins.peek());
    } catch (error) {
      // Where all storage is blocked, the drafts have said so.
      if (/** @type {Error} */ (error).name !== "SecurityError") this.failure.value = error;
    }
  }

  #load() {
    try {
      this.#wins.value = joined(loadWins(), this.#wins.peek());
    } catch {
      // It matters, and is reported, only when there is a win to store.
    }
  }
}

/** @type {Scores | undefined} */
let loaded;

/** They are loaded when Play or the gallery first asks. @param {App} app */
export function scoresOf({ engine, embedded }) {
  loaded ??= new Scores(engine, !embedded);
  return loaded;
}
