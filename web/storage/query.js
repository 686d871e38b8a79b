// What a link shows besides its puzzles. It stands in the query, before the `#`, so that the
// fragment stays what the library writes and a page that knows no query still opens it.

/** @import { RouteName } from "../model/types.js" */
/** @import { Mode, Workspace } from "../model/workspace.js" */
import { hiddenIn, inMode, turnedTo, withHidden } from "../model/workspace.js";

/** The keys of `workspace.learn` that a link carries. Learn checks their values. */
const LEARN_KEYS = [
  ...["view", "search", "versus", "step", "visits", "lesson", "quiz"],
  ...["order", "estimate", "weight", "ties"].flatMap((choice) => [choice, `${choice}2`]),
];

/** The link itself tells Draw from Play. @type {Mode[]} */
const LINKED_MODES = ["learn", "code"];

const OWN_KEYS = ["embed", "board", "hide", "mode", "problem", ...LEARN_KEYS];

/** @param {Workspace} workspace @returns {Record<string, string>} */
export function queryOf(workspace) {
  const { pack, mode, learn = {} } = workspace;
  const hide = hiddenIn(workspace).join(" ");
  return {
    ...(pack.index > 0 && { board: String(pack.index + 1) }),
    ...(hide && { hide }),
    ...(LINKED_MODES.includes(mode) && { mode }),
    ...(mode === "learn" && learnIn(new URLSearchParams(learn))),
  };
}

/** A sealed board stays in Play, whatever the query asks. @param {Workspace} workspace @param {string} address */
export function withQuery(workspace, address) {
  const query = parametersOf(address);
  const index = Number(query.get("board")) - 1;
  const placed = workspace.pack.puzzles[index] ? turnedTo(workspace, index) : workspace;
  const hide = /** @type {RouteName[] | undefined} */ (query.get("hide")?.split(" "));
  const turned = hide ? withHidden(placed, hide) : placed;
  const mode = modeIn(address);
  return mode ? inMode({ ...turned, learn: learnIn(query) }, mode) : turned;
}

/** For an address with no puzzle: Learn stays where it was, unless the query says otherwise. @param {Workspace} workspace @param {string} address */
export function withAskedMode(workspace, address) {
  const learn = learnIn(parametersOf(address));
  return inMode(
    Object.keys(learn).length > 0 ? { ...workspace, learn } : workspace,
    modeIn(address),
  );
}

/** @param {string} address */
export function modeIn(address) {
  const asked = parametersOf(address).get("mode");
  return LINKED_MODES.find((mode) => mode === asked);
}

/** The query of a link that stands anywhere in a text, in HTML too. @param {string} text */
export const queryIn = (text) =>
  text.match(/\?[^\s#?]*(?=#v\d)/)?.[0].replaceAll("&amp;", "&") ?? "";

/** @param {string} address */
export const isEmbed = (address) => new URL(address).searchParams.has("embed");

/** Where the page is, for a link that others get. The host's parameters may be secrets, so none goes with it. */
export const pageAddress = (address = location.href) =>
  Object.assign(new URL(address), { username: "", password: "", search: "", hash: "" }).href;

/**
 * The same address, with `query` in place of the page's own parameters.
 * @param {string} address
 * @param {Record<string, string>} query
 */
export function addressWith(address, query) {
  const url = new URL(address);
  for (const key of OWN_KEYS) if (url.searchParams.has(key)) url.searchParams.delete(key);
  for (const [key, value] of Object.entries(query)) url.searchParams.set(key, value);
  return url.href;
}

/** @param {string} address It may be only a query, or empty. */
const parametersOf = (address) => new URL(address, "file:///").searchParams;

/** @param {URLSearchParams} query */
const learnIn = (query) =>
  Object.fromEntries([...query].filter(([key, value]) => value && LEARN_KEYS.includes(key)));
