// The descriptions of problems that the person has made, or has got in a link.

import { say } from "../words/say.js";
import { recordIn } from "./storedJson.js";

const KEY = "cornice.problems";
const VERSION = 1;

/** @returns {string[]} */
export function loadDescriptions() {
  const { version, texts } = recordIn("localStorage", KEY);
  return version === VERSION && Array.isArray(texts) ? texts.map(String) : [];
}

/**
 * It reads first, since another tab may have stored more. Throws if storage is full or blocked, or
 * holds a record that this version must not overwrite.
 * @param {(texts: string[]) => string[]} change
 */
export function changeDescriptions(change) {
  if (recordIn("localStorage", KEY).version > VERSION) throw new Error(say("program.newer"));
  const texts = [...new Set(change(loadDescriptions()))];
  localStorage.setItem(KEY, JSON.stringify({ version: VERSION, texts }));
}
