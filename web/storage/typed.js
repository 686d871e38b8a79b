// Text that has been typed or pasted, and has not taken effect yet. It stays with the tab through
// a closed dialog, Back, Forward and a reload.

/** @import { Signal } from "@preact/signals" */
import { signal } from "@preact/signals";

const PREFIX = "cornice.typed.1 ";

/** @type {Map<string, Signal<string | undefined>>} */
const texts = new Map();
/** The names of the texts that storage had no room for. @type {Set<string>} */
const unstored = new Set();

/** Whether leaving now would lose text. */
export const hasUnstoredText = () => unstored.size > 0;

/**
 * The text of that name, to be read and set.
 * @template {"" | undefined} None
 * @param {string} name
 * @param {None} none What it holds while nothing is typed.
 */
export function typedText(name, none) {
  let text = texts.get(name);
  if (!text) {
    text = signal(stored(name) ?? none);
    text.subscribe((value) => store(name, value === none ? undefined : value));
    texts.set(name, text);
  }
  return /** @type {Signal<string | None>} */ (text);
}

/** @param {string} name */
function stored(name) {
  try {
    return sessionStorage.getItem(PREFIX + name) ?? undefined;
  } catch {
    return undefined;
  }
}

/** @param {string} name @param {string | undefined} text */
function store(name, text) {
  unstored.delete(name);
  try {
    // If the new text does not fit, the old one must not come back in its place.
    sessionStorage.removeItem(PREFIX + name);
    if (text !== undefined) sessionStorage.setItem(PREFIX + name, text);
  } catch {
    if (text) unstored.add(name);
  }
}
