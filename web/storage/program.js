// The source in "Check my program". Each tab keeps its own, and a new tab starts with the latest.

import { say } from "../words/say.js";
import { recordIn } from "./storedJson.js";

const KEY = "cornice.program";
const VERSION = 1;

const PLACES = /** @type {const} */ (["sessionStorage", "localStorage"]);

export function loadProgram() {
  /** @type {{ source: string } | undefined} */
  const record = PLACES.map((place) => recordIn(place, KEY)).find(
    ({ version, source }) => version === VERSION && typeof source === "string",
  );
  try {
    // From now on, what another tab stores does not replace it.
    if (record) sessionStorage.setItem(KEY, JSON.stringify(record));
  } catch {
    // The next edit reports this.
  }
  return record?.source ?? "";
}

/** Throws if storage is full or blocked, or holds a record that this version must not overwrite. @param {string} source */
export function storeProgram(source) {
  for (const place of PLACES) {
    if (recordIn(place, KEY).version > VERSION) throw new Error(say("program.newer"));
    globalThis[place].setItem(KEY, JSON.stringify({ version: VERSION, source }));
  }
}
