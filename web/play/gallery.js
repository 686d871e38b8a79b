// The puzzles that come with the page, easiest first, and which of them are solved.

/** @import { Engine } from "../engine/engine.js" */
/** @import { Puzzle } from "../model/types.js" */
import { samePuzzle } from "../model/edits.js";
import { loadSolved, storeSolved } from "../storage/solved.js";
import { say } from "../words/say.js";
import text from "./gallery.txt?raw";

/** The first puzzles each teach a rule. */
const LESSONS = /** @type {const} */ ([
  "First Steps",
  "Fishbone",
  "The Long Way Round",
  "First Stone",
  "Dogleg",
  "Run-Up",
  "Keyhole",
  "Icebreaker",
  "Thin Ice",
  "Stepping Stones",
  "Passing Through",
]);

/** Read when first asked for. @type {Puzzle[] | undefined} */
let puzzles;
/** Wins count for this visit even if they cannot be stored. @type {Set<string>} */
const won = new Set();

/** @param {Engine} engine */
export function galleryOf(engine) {
  puzzles ??= engine.quick.read(text).puzzles;
  return puzzles;
}

/** @param {Engine} engine @param {Puzzle} puzzle */
const placeOf = (engine, puzzle) =>
  galleryOf(engine).findIndex((candidate) => samePuzzle(candidate, puzzle));

/** @param {Engine} engine @param {Puzzle} puzzle */
export function lessonOf(engine, puzzle) {
  const name = LESSONS.find((lesson) => lesson === puzzle.name);
  return name && placeOf(engine, puzzle) >= 0 ? say(`gallery.lesson.${name}`) : undefined;
}

/** @param {Engine} engine @param {Puzzle} puzzle @returns {Puzzle | undefined} */
export function afterInGallery(engine, puzzle) {
  const place = placeOf(engine, puzzle);
  return place < 0 ? undefined : galleryOf(engine)[place + 1];
}

export function solvedNames() {
  try {
    return new Set([...loadSolved(), ...won]);
  } catch {
    return won;
  }
}

/** Throws if the win cannot be stored. @param {Engine} engine @param {Puzzle} puzzle */
export function recordWin(engine, puzzle) {
  if (placeOf(engine, puzzle) < 0) return;
  won.add(puzzle.name);
  storeSolved(puzzle.name);
}
