// Every word of the page comes from a catalogue, through `say`.

/** @import { Message, Square } from "../model/types.js" */
import { computed } from "@preact/signals";
import { english } from "./en.js";
import { LANGUAGES, language } from "./languages.js";
import { preferences } from "./preferences.js";

/** @typedef {keyof typeof english} Key */

/**
 * The names between braces in a message, so that `tsc` catches a missing or wrong argument.
 * @template Text
 * @typedef {Text extends `${string}{${infer Inside}}${infer Rest}` ? NameIn<Inside> | NamesIn<Rest> : never} NamesIn
 */

/** @template Inside @typedef {Inside extends `${infer Name}|${string}` ? Name : Inside} NameIn */

/** @typedef {string | number | Square} Argument */

/**
 * @template {Key} K
 * @typedef {[NamesIn<(typeof english)[K]>] extends [never] ? [] : [Record<NamesIn<(typeof english)[K]>, Argument>]} ArgumentsOf
 */

/** The order of the forms in `{count|…|…}`. A language has only some of them. */
const PLURAL_CATEGORIES = /** @type {const} */ (["zero", "one", "two", "few", "many", "other"]);

const translations = computed(() => LANGUAGES[language.value].value);
const plurals = computed(() => new Intl.PluralRules(language.value));
const numbers = computed(() => new Intl.NumberFormat(language.value));
const categories = computed(() => {
  const { pluralCategories } = plurals.value.resolvedOptions();
  return PLURAL_CATEGORIES.filter((category) => pluralCategories.includes(category));
});

/**
 * A small whole number is written alike in every language here. Leaving it alone spares start-up
 * the making of a formatter, which takes a tenth of a second on a slow phone.
 * @param {number} number
 */
export const figure = (number) =>
  Number.isInteger(number) && number >= 0 && number < 1000
    ? String(number)
    : numbers.value.format(number);

/** "A, B, and C". @param {string[]} items */
export const listed = (items) => new Intl.ListFormat(language.value).format(items);

/** One after another, leaving out the empty ones. @param {(string | false | null | undefined)[]} sentences */
export const joined = (sentences) => sentences.filter(Boolean).join(say("page.betweenSentences"));

/** In the reader's notation. @param {Square} square */
export function coordinates({ x, y }) {
  const { notation, origin } = preferences.value;
  return notation === "xy" ? `${x + origin},${y + origin}` : `[${y + origin}][${x + origin}]`;
}

/** @param {number} time In milliseconds since 1970. */
export const moment = (time) =>
  new Date(time).toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" });

/** "Fri, Dec 25". @param {string} date As 2026-12-25. */
export const calendarDay = (date) =>
  new Date(date).toLocaleDateString(language.value, {
    weekday: "short",
    month: "short",
    day: "numeric",
    timeZone: "UTC",
  });

/** @param {Argument} value */
function worded(value) {
  if (typeof value === "string") return value;
  return typeof value === "number" ? figure(value) : coordinates(value);
}

/** @param {string[]} forms @param {number} count */
const formFor = (forms, count) => forms[categories.value.indexOf(plurals.value.select(count))];

/**
 * @template Value
 * @param {string} pattern Such as "row {row} has {count} {count|square|squares}".
 * @param {Record<string, Value>} args
 * @param {(value: Value, name: string) => string} word
 */
const filled = (pattern, args, word) =>
  pattern.replace(/\{(\w+)(?:\|([^}]*))?\}/g, (_, name, forms) =>
    forms ? formFor(forms.split("|"), Number(args[name])) : word(args[name], name),
  );

/**
 * @template {Key} K
 * @param {K} key
 * @param {ArgumentsOf<K>} rest
 * @returns {string}
 */
export function say(key, ...rest) {
  const args = /** @type {Record<string, Argument>} */ (rest[0] ?? {});
  return filled(translations.value[key] ?? english[key], args, worded);
}

/** The library's English, by code. */
let patterns = computed(() => /** @type {Map<string, string>} */ (new Map()));

/** @param {() => { code: string, pattern: string }[]} wordings Is called when one is first needed. */
export function learnWordings(wordings) {
  patterns = computed(() => new Map(wordings().map(({ code, pattern }) => [code, pattern])));
}

/** @param {Message["args"][string]} value @returns {string} */
function libraryArgument(value) {
  if (typeof value !== "object") return String(value);
  if (Array.isArray(value)) return value.map(libraryArgument).join(say("page.comma"));
  return "code" in value ? libraryWords(value) : coordinates(value);
}

/** The library spells a choice as its API does, and the page has a word for it. @param {string} argument @param {unknown} value */
function keyOfName(argument, value) {
  if (/rules$/i.test(argument)) return `${value}.title`;
  return { style: `generate.${value}`, search: `search.${value}` }[argument];
}

/** Any other error keeps its own words. @param {Message & { board?: number, line?: number, column?: number }} message */
function libraryWords(message) {
  const pattern = translations.value[message.code] ?? patterns.value.get(message.code);
  if (!pattern) return message.message;
  const cause = filled(pattern, message.args, (value, name) => {
    const key = /** @type {"maze.title"} */ (language.value !== "en" && keyOfName(name, value));
    return key in english ? say(key) : libraryArgument(value);
  });
  const place = /** @type {const} */ (["board", "line", "column"]).flatMap((part) =>
    message[part] ? say(`place.${part}`, { number: String(message[part]) }) : [],
  );
  return place.length > 0
    ? say("place.cause", { place: place.join(say("page.comma")), cause })
    : cause;
}

/** The words of an error, or of a message from the library. @param {unknown} message */
export const errorText = (message) =>
  message instanceof Object && "message" in message
    ? libraryWords(/** @type {Message} */ (message))
    : String(message);

/** With a capital and a full stop. @param {unknown} message */
export function sentence(message) {
  const text = errorText(message).replace(/\p{Sentence_Terminal}$/u, "");
  return say("page.sentence", { text: text.charAt(0).toUpperCase() + text.slice(1) });
}
