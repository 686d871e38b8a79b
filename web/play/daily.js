// The daily puzzle. The library makes its board from the date alone.

/** @import { Engine } from "../engine/engine.js" */
/** @import { Puzzle } from "../model/types.js" */
import { signal } from "@preact/signals";
import { fingerprintOf } from "../model/packing.js";
import { DAY_MS, dateOf, dayOf } from "../words/dates.js";
import { dateNamedIn } from "../words/names.js";

/** A timer for midnight would be late after the device has slept, so the date is looked at this often. */
const LOOK_MS = 20_000;

/** @type {ReturnType<typeof setInterval> | undefined} */
let looking;
const look = () => (lastSeen.value = dateAt(new Date()));
const lastSeen = signal("", {
  watched() {
    looking = setInterval(look, LOOK_MS);
    addEventListener("visibilitychange", look);
  },
  unwatched() {
    clearInterval(looking);
    removeEventListener("visibilitychange", look);
  },
});

/** @param {Date} now */
const dateAt = (now) => dateOf(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS);

/** By the player's own calendar. Whatever shows it is drawn again when it changes. */
export function today(now = new Date()) {
  lastSeen.value;
  return dateAt(now);
}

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
