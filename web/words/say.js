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
 * @typedef {Text extends `${string}{${infer Name}}${infer Rest}` ? Name | NamesIn<Rest> : never} NamesIn
 */

/**
 * A message with a form for each plural category is chosen by its `count`.
 * @template Message
 * @typedef {Message extends string ? NamesIn<Message> : "count" | NamesIn<Message[keyof Message]>} NamesOf
 */

/** @typedef {string | number | Square} Argument */

/**
 * @template {Key} K
 * @typedef {[NamesOf<(typeof english)[K]>] extends [never] ? [] : [Record<NamesOf<(typeof english)[K]>, Argument>]} ArgumentsOf
 */

const locale = computed(() => ({
  translations: LANGUAGES[language.value].translations,
  plurals: new Intl.PluralRules(language.value),
  numbers: new Intl.NumberFormat(language.value),
}));

/** @param {number} number */
export const figure = (number) => locale.value.numbers.format(number);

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

/**
 * @template {Key} K
 * @param {K} key
 * @param {ArgumentsOf<K>} rest
 * @returns {string}
 */
export function say(key, ...rest) {
  const args = /** @type {Record<string, Argument>} */ (rest[0] ?? {});
  const { translations, plurals } = locale.value;
  const message = /** @type {string | Record<string, string>} */ (
    translations[key] ?? english[key]
  );
  const text =
    typeof message === "string"
      ? message
      : (message[plurals.select(Number(args.count))] ?? message.other);
  return text.replace(/\{(\w+)\}/g, (_, name) => worded(args[name]));
}

/** The library's English, by code, such as "row {row} has {count} {count|square|squares}". @type {Map<string, string>} */
const patterns = new Map();

/** @param {{ code: string, pattern: string }[]} wordings */
export function learnWordings(wordings) {
  for (const { code, pattern } of wordings) patterns.set(code, pattern);
}

/** @param {Message["args"][string]} value @returns {string} */
function libraryArgument(value) {
  if (typeof value !== "object") return String(value);
  if (Array.isArray(value)) return value.map(libraryArgument).join(say("page.comma"));
  return "code" in value ? libraryWords(value) : coordinates(value);
}

/** Any other error keeps its own words. @param {Message & { board?: number, line?: number, column?: number }} message */
function libraryWords(message) {
  const pattern = locale.value.translations[message.code] ?? patterns.get(message.code);
  if (!pattern) return message.message;
  const cause = pattern.replace(/\{(\w+)(?:\|([^|}]*)\|([^}]*))?\}/g, (_, name, one, other) => {
    const value = message.args[name];
    if (language.value !== "en" && /rules$/i.test(name) && `${value}.title` in english) {
      return say(/** @type {"maze.title"} */ (`${value}.title`));
    }
    return one === undefined ? libraryArgument(value) : value === 1 ? one : other;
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
