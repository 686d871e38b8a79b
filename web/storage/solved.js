// The names of the gallery's puzzles that have been won in this browser.

import { say } from "../words/say.js";

const KEY = "cornice.solved";
const VERSION = 1;

/** Throws if storage is blocked, or holds a record that this version must not overwrite. @returns {string[]} */
export function loadSolved() {
  const stored = localStorage.getItem(KEY);
  if (stored === null) return [];
  const record = JSON.parse(stored);
  if (record?.version > VERSION) throw new Error(say("solved.newer"));
  if (!Array.isArray(record?.names)) throw new Error(say("solved.damaged"));
  return record.names;
}

/** Reads again first, since another tab may have added to the list. @param {string} name */
export function storeSolved(name) {
  const names = [...new Set([...loadSolved(), name])];
  localStorage.setItem(KEY, JSON.stringify({ version: VERSION, names }));
}
