// What Learn shows, as the workspace and a link hold it.

/** @import { SearchChoices, SearchKind } from "../model/types.js" */

export const VIEWS = /** @type {const} */ (["route", "search", "compare"]);

/** @type {Record<SearchKind, { frontier: "queue" | "stack" | "heap", number: "g" | "h" | "f" }>} */
export const SEARCHES = {
  bfs: { frontier: "queue", number: "g" },
  dfs: { frontier: "stack", number: "g" },
  iddfs: { frontier: "stack", number: "g" },
  dijkstra: { frontier: "heap", number: "g" },
  greedy: { frontier: "heap", number: "h" },
  astar: { frontier: "heap", number: "f" },
  bidirectional: { frontier: "queue", number: "g" },
};

/** @param {string} letters @returns {string[]} */
const permutationsOf = (letters) =>
  letters.length === 1
    ? [letters]
    : [...letters].flatMap((first) =>
        permutationsOf(letters.replace(first, "")).map((rest) => first + rest),
      );

/** The usual one comes first. */
export const ORDERS = permutationsOf("WNES");
export const ESTIMATES = /** @type {const} */ ([
  "none",
  "manhattan",
  "chebyshev",
  "octile",
  "euclid",
]);
export const WEIGHTS = [0, 0.5, 1, 1.2, 1.5, 2, 3, 5, 10];
export const TIES = /** @type {const} */ (["nearest", "oldest", "newest"]);

/** A search with its choices, of which it has only those that it uses and that are not the usual. @typedef {{ search: SearchKind, choices: SearchChoices }} Side */

/**
 * @typedef {object} Place
 * @property {(typeof VIEWS)[number]} view
 * @property {[Side, Side]} sides The second is for a comparison.
 * @property {number} step `Infinity` stays at the end, however an edit moves that.
 * @property {boolean} visits
 * @property {boolean} quiz The student takes the steps.
 */

/** The key under which a side's search, or one of its choices, is kept. @param {string} name @param {number} side */
export const keyOf = (name, side) =>
  side === 0 ? name : name === "search" ? "versus" : `${name}2`;

/**
 * Whatever is missing, unknown or not for these rules gets its usual value.
 * @param {Record<string, string>} record
 * @param {SearchKind[]} searches
 * @returns {Place}
 */
export function placeOf(record, searches) {
  const view = VIEWS.find((name) => name === record.view) ?? "route";
  const quiz = view === "search" && record.quiz === "1";
  const first = sideOf(record, 0, searches, "bfs");
  const second = sideOf(record, 1, searches, first.search === "astar" ? "bfs" : "astar");
  const isTwin = JSON.stringify(first) === JSON.stringify(second);
  return {
    view,
    sides: [first, isTwin ? variantOf(second) : second],
    // The end of a search would give its quiz away.
    step: /^\d+$/.test(record.step) ? Number(record.step) : quiz ? 0 : Infinity,
    visits: record.visits === "1",
    quiz,
  };
}

/** @param {Record<string, string>} record @param {number} side @param {SearchKind[]} searches @param {SearchKind} usual @returns {Side} */
function sideOf(record, side, searches, usual) {
  /** @template T @param {string} name @param {readonly T[]} values */
  const chosen = (name, values) =>
    values.find((value) => String(value) === record[keyOf(name, side)]);
  const search = chosen("search", searches) ?? usual;
  const { frontier, number } = SEARCHES[search];
  const choices = {
    order: chosen("order", ORDERS.slice(1)),
    estimate: number === "g" ? undefined : chosen("estimate", ESTIMATES),
    weight:
      number === "f"
        ? chosen(
            "weight",
            WEIGHTS.filter((weight) => weight !== 1),
          )
        : undefined,
    ties: frontier === "heap" ? chosen("ties", TIES) : undefined,
  };
  const given = Object.entries(choices).filter(([, value]) => value !== undefined);
  return { search, choices: Object.fromEntries(given) };
}

/** A search is never set against itself. @param {Side} side @returns {Side} */
function variantOf({ search, choices }) {
  if (search === "astar")
    return { search, choices: { ...choices, weight: (choices.weight ?? 1) === 2 ? 3 : 2 } };
  const order = [...(choices.order ?? ORDERS[0])].reverse().join("");
  return { search, choices: { ...choices, order } };
}

/** The searches that are on show. @param {Place} place */
export const sidesAt = ({ view, sides }) =>
  ({ route: [], search: [sides[0]], compare: sides })[view];
