// What has been won in this browser.

import { say } from "../words/say.js";

const KEY = "cornice.solved";
const VERSION = 2;

/**
 * @typedef {object} Wins
 * @property {string[]} names The gallery's puzzles that were won under version 1, which had no stars.
 * @property {Record<string, number>} stars The most that each board has earned, by its fingerprint.
 * @property {string[]} days The dates of the daily puzzles that count toward a streak.
 */

/** @type {Wins} */
export const NO_WINS = { names: [], stars: {}, days: [] };

/** @param {Wins} wins @param {Partial<Wins>} more @returns {Wins} */
export function joined(wins, { names = [], stars = {}, days = [] }) {
  const best = Object.entries(stars).map(([key, count]) => [
    key,
    Math.max(count, wins.stars[key] ?? 0),
  ]);
  return {
    names: [...new Set([...wins.names, ...names])],
    stars: { ...wins.stars, ...Object.fromEntries(best) },
    days: [...new Set([...wins.days, ...days])].sort(),
  };
}

/** Throws if storage is blocked, or holds a record that this version must not overwrite. @returns {Wins} */
export function loadWins() {
  const stored = localStorage.getItem(KEY);
  if (stored === null) return NO_WINS;
  const record = parsed(stored);
  if (record?.version > VERSION) throw new Error(say("solved.newer"));
  const { names, stars, days } = record?.version === 1 ? { ...NO_WINS, ...record } : (record ?? {});
  const counts = stars && Object.values(stars).every((count) => [1, 2, 3].includes(count));
  if (!Array.isArray(names) || !Array.isArray(days) || !counts)
    throw new Error(say("solved.damaged"));
  return { names, stars, days };
}

/** Reads again first, since another tab may have added to the record. @param {Wins} wins */
export function storeWins(wins) {
  localStorage.setItem(KEY, JSON.stringify({ version: VERSION, ...joined(loadWins(), wins) }));
}

/** @param {string} text */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
