// What Learn shows, as the workspace and a link hold it.

/** @import { SearchKind } from "../model/types.js" */

export const VIEWS = /** @type {const} */ (["route", "search", "compare"]);

/**
 * @typedef {object} Place
 * @property {(typeof VIEWS)[number]} view
 * @property {SearchKind} search
 * @property {SearchKind} versus
 * @property {number} step `Infinity` stays at the end, however an edit moves that.
 * @property {boolean} visits
 */

/**
 * Whatever is missing, unknown or not for these rules gets its usual value.
 * @param {Record<string, string>} record
 * @param {SearchKind[]} searches
 * @returns {Place}
 */
export const placeOf = (record, searches) => ({
  view: VIEWS.find((view) => view === record.view) ?? "route",
  search: searches.find((search) => search === record.search) ?? "bfs",
  versus: searches.find((search) => search === record.versus) ?? "astar",
  step: /^\d+$/.test(record.step) ? Number(record.step) : Infinity,
  visits: record.visits === "1",
});

/** The searches that are on show. @param {Place} place */
export const searchesAt = ({ view, search, versus }) =>
  ({ route: [], search: [search], compare: [search, versus] })[view];
