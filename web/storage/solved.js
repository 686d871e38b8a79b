// The names of the gallery's puzzles that have been won in this browser.

const KEY = "cornice.solved";
const VERSION = 1;

/** Throws if storage is blocked, or holds a record that this version must not overwrite. @returns {string[]} */
export function loadSolved() {
  const stored = localStorage.getItem(KEY);
  if (stored === null) return [];
  const record = JSON.parse(stored);
  if (record?.version > VERSION) throw new Error("a newer Cornice keeps the list");
  if (!Array.isArray(record?.names)) throw new Error("the stored list is damaged");
  return record.names;
}

/** Reads again first, since another tab may have added to the list. @param {string} name */
export function storeSolved(name) {
  const names = [...new Set([...loadSolved(), name])];
  localStorage.setItem(KEY, JSON.stringify({ version: VERSION, names }));
}
