// The names that Cornice gives are stored in English, so that a link opens in its reader's language.

/** @import { Puzzle } from "../model/types.js" */
import { dateOf, dayOf } from "./dates.js";
import { english } from "./en.js";
import { calendarDay, say } from "./say.js";

const GIVEN = /^(gallery\.name\..*|lesson\.\w+|page\.welcome)$/;

/** By a name as it is stored, its key in the catalogue. */
const keys = new Map(
  Object.entries(english).flatMap(([key, name]) => (GIVEN.test(key) ? [[String(name), key]] : [])),
);

/** The date of a daily puzzle, as its name claims. @param {string} name */
export function dateNamedIn(name) {
  const date = name.match(/^Daily (\d{4}-\d\d-\d\d)$/)?.[1];
  return date && dayOf(date) >= 0 && dateOf(dayOf(date)) === date ? date : undefined;
}

/** A board's name or a pack's title. One that a person gave stays as it is. @param {string} name */
export function shownName(name) {
  const date = dateNamedIn(name);
  if (date) return say("daily.name", { date: calendarDay(date) });
  const key = /** @type {"page.welcome" | undefined} */ (keys.get(name));
  return key ? say(key) : name;
}

/** A board with no name goes by its rules. @param {Pick<Puzzle, "name" | "rules">} puzzle */
export const nameOf = ({ name, rules }) => shownName(name).trim() || say(`${rules}.title`);

/** What the gallery's level of that name teaches, if anything. @param {string} name */
export function lessonNamed(name) {
  const key = /** @type {"maze.task"} */ (`gallery.lesson.${name}`);
  return key in english ? say(key) : undefined;
}
