// The packs that come with the page: each with its easiest level first.

/** @import { Engine } from "../engine/engine.js" */
/** @import { Puzzle } from "../model/types.js" */
import { samePuzzle } from "../model/edits.js";
import { taskSentence } from "../rules/specials.js";
import { lessonNamed } from "../words/names.js";
import text from "./gallery.txt?raw";

/** By a title as drafts and links store it, which puzzles are in the pack. @type {Record<string, (puzzle: Puzzle) => boolean>} */
const PACKS = {
  "The Cornfield": ({ rules }) => rules === "maze",
  "The Curling Club": ({ rules }) => rules === "curling",
  "The Frozen Lake": ({ rules, specials }) => rules === "ice" && !specials,
  "The High Country": ({ rules }) => rules === "terrain",
  "The Ice Palace": ({ rules, specials }) => rules === "ice" && Boolean(specials),
};

/** Read when first asked for. @type {{ title: string, puzzles: Puzzle[] }[] | undefined} */
let packs;

/** @param {Engine} engine */
export function galleryOf(engine) {
  if (packs) return packs;
  const { puzzles } = engine.quick.read(text);
  packs = Object.entries(PACKS).map(([title, holds]) => ({
    title,
    puzzles: puzzles.filter(holds),
  }));
  return packs;
}

/** The gallery's pack that has that puzzle, name and all, open at it. @param {Engine} engine @param {Puzzle} puzzle */
export function placeInGallery(engine, puzzle) {
  for (const pack of galleryOf(engine)) {
    const index = pack.puzzles.findIndex((candidate) => samePuzzle(candidate, puzzle));
    if (index >= 0) return { ...pack, index };
  }
  return undefined;
}

/** The author's note, or else the rules in a line or two. The gallery's first puzzles each teach one. @param {Engine} engine @param {Puzzle} puzzle */
export function taskOf(engine, puzzle) {
  const lesson = lessonNamed(puzzle.name);
  if (lesson && placeInGallery(engine, puzzle)) return lesson;
  return puzzle.note ?? taskSentence(puzzle);
}
