import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Engine } from "../../web/engine/engine.js";
import { english } from "../../web/words/en.js";
import { LANGUAGES, languageFor } from "../../web/words/languages.js";

const { quick: library } = await Engine.start();

/** The page's and the library's English. Only a programmer can cause an `argument-` error. */
const originals = Object.fromEntries([
  ...Object.entries(english),
  ...library
    .wordings()
    .filter(({ code }) => !code.startsWith("argument-"))
    .map(({ code, pattern }) => [code, pattern]),
]);

/** The arguments that a text prints. One that only picks an English plural is not among them. */
const printedIn = (text) => [...new Set(text.match(/\{\w+\}/g))].sort();

test.each(Object.keys(LANGUAGES).slice(1))("%s has every message, with its arguments", (tag) => {
  const translations = LANGUAGES[tag].value;
  const argumentsOf = (texts) =>
    Object.fromEntries(Object.entries(texts).map(([key, text]) => [key, printedIn(text)]));
  expect(argumentsOf(translations)).toEqual(argumentsOf(originals));
});

test.each(Object.keys(LANGUAGES))("%s gives a form for each of its plural categories", (tag) => {
  const { pluralCategories } = new Intl.PluralRules(tag).resolvedOptions();
  const texts = Object.values(tag === "en" ? originals : LANGUAGES[tag].value);
  const choices = texts.flatMap((text) => text.match(/(?<=\{\w+\|)[^}]*/g) ?? []);
  expect(choices.filter((forms) => forms.split("|").length !== pluralCategories.length)).toEqual(
    [],
  );
});

test("every English message is used", () => {
  const source = readdirSync("web", { recursive: true })
    .filter((file) => /\.jsx?$/.test(file) && !file.startsWith("words/en"))
    .map((file) => readFileSync(`web/${file}`, "utf8"))
    .join("\n");
  // A key may be put together, as in `tool.${tool}`.
  const withoutCasts = source.replace(/\/\*\* @type .*?\*\//g, "");
  const templates = [...withoutCasts.matchAll(/`((?:[\w.-]|\$\{[^}`]*\})+)`/g)]
    .map(([, template]) => template.replace(/\$\{[^}]*\}/g, "*"))
    .filter((template) => /\w/.test(template) && template.includes("."))
    .map((template) => new RegExp(`^${template.replaceAll(".", "\\.").replaceAll("*", "[^.]+")}$`));
  const gallery = source + readFileSync("web/play/gallery.txt", "utf8");
  const isUsed = (key) =>
    (key.startsWith("gallery.name.") && gallery.includes(`"${english[key]}"`)) ||
    source.includes(`"${key}"`) ||
    templates.some((template) => template.test(key));
  expect(Object.keys(english).filter((key) => !isUsed(key))).toEqual([]);
});

test("the first wanted language that has a catalogue is chosen", () => {
  const wishes = [["", "fr", "ja-JP", "zh"], ["zh-TW"], ["en-GB", "ja"], ["de"]];
  expect(wishes.map(languageFor)).toEqual(["ja", "zh-CN", "en", "en"]);
  expect(languageFor(["zh-TW", "zh", "en-US"])).toBe("en");
  expect(languageFor(["zh-Hant", "zh-CN", "en"])).toBe("zh-CN");
});
