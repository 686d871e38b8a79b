// The packs that come with the page: one for each rule set, easiest first.

/** @import { Engine } from "../engine/engine.js" */
/** @import { Puzzle, Rules } from "../model/types.js" */
import { samePuzzle } from "../model/edits.js";
import { english } from "../words/en.js";
import { say } from "../words/say.js";
import text from "./gallery.txt?raw";

/** As drafts and links store them. @type {Partial<Record<Rules, string>>} */
const PACK_TITLES = {
  maze: "The Cornfield",
  curling: "The Curling Club",
  ice: "The Frozen Lake",
};

/** Read when first asked for. @type {{ title: string, puzzles: Puzzle[] }[] | undefined} */
let packs;

/** @param {Engine} engine */
export function galleryOf(engine) {
  if (packs) return packs;
  const { puzzles } = engine.quick.read(text);
  packs = Object.entries(PACK_TITLES).map(([rules, title]) => ({
    title,
    puzzles: puzzles.filter((puzzle) => puzzle.rules === rules),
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
  const key = /** @type {"maze.task"} */ (`gallery.lesson.${puzzle.name}`);
  if (key in english && placeInGallery(engine, puzzle)) return say(key);
  return puzzle.note ?? say(`${puzzle.rules}.task`);
}
