import { computed } from "@preact/signals";
import { english } from "./en.js";
import ja from "./ja.json";
import { preferences } from "./preferences.js";
import zh from "./zh.json";

/**
 * By a page message's key or a library message's code. English is in en.js and in the library.
 * @typedef {Record<string, string>} Translations
 */

/** Each has its name in its own script, by which its readers find it. @type {Record<string, { name: string, translations: Translations }>} */
export const LANGUAGES = {
  en: { name: english["language.name"], translations: {} },
  "zh-CN": { name: zh["language.name"], translations: zh },
  ja: { name: ja["language.name"], translations: ja },
};

/** The first of the wanted tags that has a catalogue, whatever its region. @param {readonly string[]} wanted */
export function languageFor(wanted) {
  const baseOf = (/** @type {string} */ tag) => tag.split("-")[0].toLowerCase();
  const tags = Object.keys(LANGUAGES);
  const matches = wanted.flatMap((tag) => tags.filter((known) => baseOf(known) === baseOf(tag)));
  return matches[0] ?? "en";
}

/** The reader's choice, or else the browser's. */
export const language = computed(() =>
  languageFor([preferences.value.language, ...(globalThis.navigator?.languages ?? [])]),
);
