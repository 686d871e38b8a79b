/** @import { ReadonlySignal } from "@preact/signals" */
import { computed } from "@preact/signals";
import { english } from "./en.js";
import { preferences } from "./preferences.js";

/**
 * By a page message's key or a library message's code. English is in en.js and in the library.
 * @typedef {Record<string, string>} Translations
 */

/**
 * A language is a folder, with a file for each subject. They are parsed only for its readers.
 * @param {Record<string, string>} files
 * @returns {ReadonlySignal<Translations>}
 */
const translationsIn = (files) =>
  computed(() => Object.assign({}, ...Object.values(files).map((text) => JSON.parse(text))));

/** @type {Record<string, ReadonlySignal<Translations>>} */
export const LANGUAGES = {
  en: translationsIn({}),
  "zh-CN": translationsIn(
    import.meta.glob("./zh/*.json", { eager: true, query: "?raw", import: "default" }),
  ),
  ja: translationsIn(
    import.meta.glob("./ja/*.json", { eager: true, query: "?raw", import: "default" }),
  ),
};

/** In its own script, by which its readers find it. @param {string} tag */
export const languageName = (tag) =>
  LANGUAGES[tag].value["language.name"] ?? english["language.name"];

/**
 * The first of the wanted tags that has a catalogue, whatever its region. A reader of Traditional
 * Chinese gets Simplified only if no other language of theirs is here.
 * @param {readonly string[]} wanted
 */
export function languageFor(wanted) {
  const baseOf = (/** @type {string} */ tag) => tag.split("-")[0].toLowerCase();
  // A browser follows "zh-TW" with a bare "zh", which says nothing more about the script.
  const isTraditional = (/** @type {string} */ tag, /** @type {number} */ at) =>
    /^zh-(TW|HK|MO|Hant)/i.test(tag === "zh" ? (wanted[at - 1] ?? "") : tag);
  const inOrder = [...wanted.filter((tag, at) => !isTraditional(tag, at)), ...wanted];
  const tags = Object.keys(LANGUAGES);
  const matches = inOrder.flatMap((tag) => tags.filter((known) => baseOf(known) === baseOf(tag)));
  return matches[0] ?? "en";
}

/** The reader's choice, or else the browser's. */
export const language = computed(() =>
  languageFor([preferences.value.language, ...(globalThis.navigator?.languages ?? [])]),
);
