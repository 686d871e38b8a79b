// A watched run as something to play.

/** @import { Puzzle, Watched } from "../../model/types.js" */
/** @import { Access, Recording } from "./recording.js" */
import { inHand, keyboardCursor, numbering, SHADES, shading } from "../../canvas/search.js";
import { ruleSetOf } from "../../rules/index.js";
import { say } from "../../words/say.js";

/** "dist[3][4]". @param {Access} access */
export function cellOf({ site, index }) {
  const [name, ...members] = site.table.split(".");
  return [name + index.map((at) => `[${at}]`).join(""), ...members].join(".");
}

/**
 * The places in the log of the writes to the table on show, and of the reads of any table.
 * @param {Recording} recording
 * @param {Watched} watched
 * @param {boolean} withReads
 */
export function stepsOf({ accesses }, { tables: [shown], squares, resets }, withReads) {
  /** @type {number[]} */
  const steps = [];
  for (const [at, { site, table }] of accesses.entries()) {
    const last = steps.at(-1) ?? -1;
    if (site.writes && table === shown.table) {
      if (squares[at] >= 0 || (squares[at] === resets && last >= 0)) steps.push(at);
    } else if (!site.writes && withReads && squares[at] >= 0 && squares[at] !== squares[last]) {
      steps.push(at);
    }
  }
  return steps;
}

/** @param {Puzzle} puzzle @param {Recording} recording @param {Watched} watched @param {number[]} steps */
export function sequenceOf(puzzle, { accesses, capped }, { squares, resets }, steps) {
  const { width, start } = puzzle;
  /** @param {number} index */
  const squareAt = (index) => ({ x: index % width, y: Math.floor(index / width) });

  /** What was last written on each square. @param {number} step */
  function writtenBy(step) {
    /** @type {Map<number, string>} */
    const texts = new Map();
    for (const at of steps.slice(0, step)) {
      if (squares[at] === resets) texts.clear();
      else if (accesses[at].site.writes) texts.set(squares[at], accesses[at].text);
    }
    return texts;
  }

  /** @param {Map<number, string>} texts @returns {Parameters<typeof shading>[0]} */
  const shadesOf =
    (texts) =>
    ({ left, top, right, bottom }, shift) => {
      const across = ((right - left - 1) >> shift) + 1;
      const shades = new Uint8Array(across * (((bottom - top - 1) >> shift) + 1));
      for (const { x, y } of [...texts.keys()].map(squareAt)) {
        const inView = x >= left && x < right && y >= top && y < bottom;
        if (inView) shades[((y - top) >> shift) * across + ((x - left) >> shift)] = SHADES.finished;
      }
      return shades;
    };

  return {
    length: steps.length,
    pace: Math.max(4, Math.sqrt(steps.length) / 2),
    jumps: true,
    capped,
    /** @param {number} step */
    layers(step) {
      const texts = writtenBy(step);
      const labels = [...texts].map(([index, text]) => ({
        ...{ square: squareAt(index), text, onRoute: false },
        special: Boolean(puzzle.specials?.[index]),
      }));
      const line = { start, end: start, moves: "", steps: [] };
      const layers = ruleSetOf(puzzle).searchLayers(
        puzzle,
        line,
        shading(shadesOf(texts), 0),
        numbering(() => labels, false),
      );
      const at = steps[step - 1];
      if (!(squares[at] >= 0)) return layers;
      return [
        ...layers,
        (accesses[at].site.writes ? inHand : keyboardCursor)(squareAt(squares[at])),
      ];
    },
    /** @param {number} step */
    captions(step) {
      const at = steps[step - 1];
      if (at === undefined) return [{ text: say("watch.start") }];
      const { site, text: value } = accesses[at];
      const args = { line: String(site.line), cell: cellOf(accesses[at]), value };
      if (squares[at] === resets)
        return [{ text: say("watch.resets", { line: args.line, table: site.table }) }];
      return [{ text: say(site.writes ? "watch.writes" : "watch.reads", args) }];
    },
  };
}
