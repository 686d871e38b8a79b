// How this reader likes things put. storage/preferences.js keeps it between visits.

import { signal } from "@preact/signals";

/**
 * @typedef {object} Preferences
 * @property {"xy" | "rowColumn"} notation
 * @property {0 | 1} origin The number of the first row and column.
 * @property {string} language A tag, or empty to follow the browser.
 * @property {boolean} rulers In Draw; Learn always has them.
 * @property {boolean} welcomed The welcome has been used or closed.
 */

/** The values that each may have, the usual one first. @type {{ [Name in Exclude<keyof Preferences, "language">]: Preferences[Name][] }} */
export const CHOICES = {
  notation: ["xy", "rowColumn"],
  origin: [0, 1],
  rulers: [false, true],
  welcomed: [false, true],
};

/** Whatever is missing or unknown gets its usual value. @param {Record<string, unknown>} wanted */
export function preferencesFrom(wanted) {
  const entries = Object.entries(CHOICES).map(([name, values]) => [
    name,
    values.find((value) => value === wanted[name]) ?? values[0],
  ]);
  const language = typeof wanted.language === "string" ? wanted.language : "";
  return /** @type {Preferences} */ ({ ...Object.fromEntries(entries), language });
}

export const preferences = signal(preferencesFrom({}));

/** @param {Partial<Preferences>} change */
export function prefer(change) {
  preferences.value = { ...preferences.peek(), ...change };
}
