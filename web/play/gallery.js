/** @import { Engine } from "../engine/engine.js" */
/** @import { Puzzle } from "../model/types.js" */
import { samePuzzle } from "../model/edits.js";
import { loadSolved, storeSolved } from "../storage/solved.js";
import text from "./gallery.txt?raw";
import { LESSONS } from "./lessons.js";

/** The puzzles that come with the page, easiest first, and which of them are solved. */
export class Gallery {
  /** Wins count for this visit even if they cannot be stored. @type {Set<string>} */
  #won = new Set();

  /** @param {Engine} engine */
  constructor(engine) {
    this.puzzles = engine.quick.read(text).puzzles;
  }

  /** @param {Puzzle} puzzle */
  #indexOf(puzzle) {
    return this.puzzles.findIndex((candidate) => samePuzzle(candidate, puzzle));
  }

  /** @param {Puzzle} puzzle @returns {string | undefined} */
  lessonOf(puzzle) {
    return this.#indexOf(puzzle) < 0 ? undefined : LESSONS[puzzle.name];
  }

  /** @param {Puzzle} puzzle @returns {Puzzle | undefined} */
  after(puzzle) {
    const index = this.#indexOf(puzzle);
    return index < 0 ? undefined : this.puzzles[index + 1];
  }

  solvedNames() {
    try {
      return new Set([...loadSolved(), ...this.#won]);
    } catch {
      return this.#won;
    }
  }

  /** Throws if the win cannot be stored. @param {Puzzle} puzzle */
  recordWin(puzzle) {
    if (this.#indexOf(puzzle) < 0) return;
    this.#won.add(puzzle.name);
    storeSolved(puzzle.name);
  }
}
