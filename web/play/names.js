// Stored names never change with the language. Those that Cornice gave are shown from the catalogue.

/** @import { Engine } from "../engine/engine.js" */
/** @import { Puzzle } from "../model/types.js" */
/** @import { Key } from "../words/say.js" */
import { english } from "../words/en.js";
import { calendarDay, say } from "../words/say.js";
import { dateNamedIn } from "./daily.js";
import { PACK_TITLES, placeInGallery } from "./gallery.js";

/** @typedef {Extract<Key, `gallery.${"name" | "lesson"}.${string}`>} GalleryKey */

/** @param {"name" | "lesson"} part @param {string} name */
function fromCatalogue(part, name) {
  const key = /** @type {GalleryKey} */ (`gallery.${part}.${name}`);
  return key in english ? say(key) : undefined;
}

/** A board with no name goes by its rules. @param {Engine} engine @param {Puzzle} puzzle */
export function nameOf(engine, puzzle) {
  const date = dateNamedIn(puzzle);
  if (date) return say("daily.name", { date: calendarDay(date) });
  const given = placeInGallery(engine, puzzle) && fromCatalogue("name", puzzle.name);
  return given || puzzle.name.trim() || say(`${puzzle.rules}.title`);
}

/** Empty if it has none. @param {{ title: string }} pack */
export const packTitleOf = ({ title }) =>
  (Object.values(PACK_TITLES).includes(title) && fromCatalogue("name", title)) || title;

/** The rules in a line or two. The gallery's first puzzles each teach one. @param {Engine} engine @param {Puzzle} puzzle */
export const taskOf = (engine, puzzle) =>
  (placeInGallery(engine, puzzle) && fromCatalogue("lesson", puzzle.name)) ||
  say(`${puzzle.rules}.task`);
