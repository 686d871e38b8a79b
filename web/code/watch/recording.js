// Runs the rewritten program, and reads what it reports.

/** @import { Puzzle } from "../../model/types.js" */
/** @import { Program, Request, Run } from "../languages/language.js" */
/** @import { Site } from "./rewriting.js" */

/** More than anyone steps through, and quick to place on the board. */
export const MOST_ACCESSES = 40_000;
const BYTES_AN_ACCESS = 48;
/** The first bytes of the input, which `watch.h` and `watch.py` take off. */
const HEADER_BYTES = 16;
/** What the library gets for a value that is no whole number. */
const OTHER_VALUE = 2 ** 30;
/** Reporting makes a program slower, and its calls deeper. */
const ALLOWANCE = 4;

/** @typedef {{ site: Site, siteNumber: number, table: number, index: number[], value: number, text: string }} Access */

/** @typedef {{ run: Run, tables: string[], accesses: Access[], capped: boolean }} Recording */

/**
 * @param {Program} program
 * @param {Site[] | undefined} known
 * @param {Request} request
 * @param {Puzzle} puzzle
 * @param {AbortSignal} cancelled
 * @returns {Promise<Recording>}
 */
export async function record(program, known, request, { width, height }, cancelled) {
  const header = `${MOST_ACCESSES} ${Math.max(width, height) + 1}`.padEnd(HEADER_BYTES);
  const run = await program.run(
    {
      ...request,
      input: header + request.input,
      stackLimit: ALLOWANCE * request.stackLimit,
      errorBytes: MOST_ACCESSES * BYTES_AN_ACCESS,
    },
    cancelled,
  );
  const [, listed = "[]"] = run.errors.split("\x1d");
  /** @type {Site[]} */
  const sites = known ?? JSON.parse(listed.split("\n")[0]);
  const lines = run.errors.split("\x1e").slice(1);
  const tables = [...new Set(sites.filter(({ fixed }) => !fixed).map(({ table }) => table))];
  const accesses = lines.flatMap((line) => {
    const [siteNumber, ...index] = line.split("\n")[0].split(" ");
    const site = sites[Number(siteNumber)];
    const table = tables.indexOf(site?.table);
    const value = parsedValue(index.pop() ?? "");
    if (table < 0) return [];
    return {
      site,
      siteNumber: Number(siteNumber),
      table,
      index: index.slice(0, site.indices).map(Number),
      ...value,
    };
  });
  return { run, tables, accesses, capped: lines.length >= MOST_ACCESSES };
}

/** @param {string} reported A number, after a `c` if it is a character's. */
function parsedValue(reported) {
  const number = Number(reported.replace("c", "").replace("inf", "Infinity"));
  const value = Number.isInteger(number) && Math.abs(number) < OTHER_VALUE ? number : OTHER_VALUE;
  if (reported.startsWith("c") && number > 32) return { value, text: String.fromCodePoint(number) };
  // Programs stand in a large number for infinity.
  const isHuge = Math.abs(number) >= 1e6;
  return { value, text: isHuge ? "∞" : Number.isNaN(number) ? "•" : String(number) };
}

/** As the library's `watch` takes them. @param {Access[]} accesses */
export const asNumbers = (accesses) =>
  Int32Array.from(
    accesses.flatMap(({ table, siteNumber, site, index, value }) => [
      ...[table, siteNumber, Number(site.writes), index.length],
      ...[index[0], index[1], index[2] ?? 0, value],
    ]),
  );
