import { computed } from "@preact/signals";
import { english } from "./en.js";
import { preferences } from "./preferences.js";

/**
 * By a page message's key or a library message's code. English is in en.js and in the library.
 * @typedef {Record<string, string>} Translations
 */

/** A language is a folder, with a file for each subject. @param {Record<string, Translations>} files */
function languageOf(files) {
  /** @type {Translations} */
  const translations = Object.assign({}, ...Object.values(files));
  return { name: translations["language.name"], translations };
}

/** Each has its name in its own script, by which its readers find it. @type {Record<string, { name: string, translations: Translations }>} */
export const LANGUAGES = {
  en: { name: english["language.name"], translations: {} },
  "zh-CN": languageOf(import.meta.glob("./zh/*.json", { eager: true, import: "default" })),
  ja: languageOf(import.meta.glob("./ja/*.json", { eager: true, import: "default" })),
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
