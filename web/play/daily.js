// The daily puzzle. A date is written as 2026-12-25, and the library makes a board from it alone.

/** @import { Engine } from "../engine/engine.js" */
/** @import { Puzzle } from "../model/types.js" */
import { fingerprintOf } from "../model/packing.js";
import { dateNamedIn } from "../words/names.js";

const DAY_MS = 86_400_000;

/** @param {string} date */
const dayOf = (date) => Date.parse(date) / DAY_MS;

/** @param {number} day Counted from 1970-01-01. */
const dateOf = (day) => new Date(day * DAY_MS).toISOString().slice(0, 10);

/** By the player's own calendar. */
export const today = (now = new Date()) =>
  dateOf(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS);

/** @type {Map<string, Puzzle>} */
const made = new Map();

/** @param {Engine} engine @param {string} date */
export async function dailyPuzzle(engine, date) {
  const puzzle = made.get(date) ?? {
    ...(await engine.once((service) => service.dailyPuzzle(dayOf(date)))),
    name: `Daily ${date}`,
  };
  made.set(date, puzzle);
  return puzzle;
}

/**
 * The date for which a win on this board counts, if any. A day's grace each way allows for a game
 * that runs past midnight, and for a link from another time zone.
 * @param {Engine} engine
 * @param {Puzzle} puzzle
 */
export async function dateEarnedBy(engine, puzzle) {
  const date = dateNamedIn(puzzle.name);
  if (!date || Math.abs(dayOf(date) - dayOf(today())) > 1) return undefined;
  const genuine = fingerprintOf(await dailyPuzzle(engine, date)) === fingerprintOf(puzzle);
  return genuine ? date : undefined;
}

/** The days won in a row. Today's puzzle breaks no streak while it can still be won. @param {string[]} dates */
export function streakOf(dates, date = today()) {
  const won = new Set(dates.map(dayOf));
  const last = won.has(dayOf(date)) ? dayOf(date) : dayOf(date) - 1;
  let streak = 0;
  while (won.has(last - streak)) streak++;
  return streak;
}
