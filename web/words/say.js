// Every word of the page comes from a catalogue, through `say`.

/** @import { Square } from "../model/types.js" */
import { english } from "./en.js";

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

const LANGUAGE = "en";
const plurals = new Intl.PluralRules(LANGUAGE);
const numbers = new Intl.NumberFormat(LANGUAGE);

/** @param {number} number */
export const figure = (number) => numbers.format(number);

/** "A, B, and C". @param {string[]} items */
export const listed = (items) => new Intl.ListFormat(LANGUAGE).format(items);

/** @param {Square} square */
export const coordinates = ({ x, y }) => `${x},${y}`;

/** @param {number} time In milliseconds since 1970. */
export const moment = (time) =>
  new Date(time).toLocaleString(LANGUAGE, { dateStyle: "medium", timeStyle: "short" });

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
  const message = /** @type {string | Record<string, string>} */ (english[key]);
  const text =
    typeof message === "string"
      ? message
      : (message[plurals.select(Number(args.count))] ?? message.other);
  return text.replace(/\{(\w+)\}/g, (_, name) => worded(args[name]));
}

/** The words of an error, or of a message from the library. @param {unknown} message */
export const told = (message) =>
  /** @type {{ message?: string }} */ (message)?.message ?? String(message);

/** With a capital and a full stop. @param {unknown} message */
export function sentence(message) {
  const text = told(message).replace(/\.$/, "");
  return say("page.sentence", { text: text.charAt(0).toUpperCase() + text.slice(1) });
}
