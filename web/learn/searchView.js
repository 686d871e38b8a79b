/** @import { ReadonlySignal } from "@preact/signals" */
/** @import { Layer } from "../canvas/frame.js" */
/** @import { Region } from "../canvas/viewport.js" */
/** @import { SearchKind } from "../model/types.js" */
/** @import { Line, Setting, View } from "../rules/views/types.js" */
/** @import { Moment } from "./replay.js" */
import { moved } from "../canvas/motion.js";
import { dropped, inHand, numbering, shading } from "../canvas/search.js";
import { limitOf } from "../engine/engine.js";
import { indexOf, nearestOn, OFFSETS, sameSquare } from "../model/squares.js";
import { ruleSetOf } from "../rules/index.js";
import { say } from "../words/say.js";
import { Replay, SEARCHES } from "./replay.js";
import { cost, searchSentence } from "./sentences.js";

/** While a search runs, a longer line would cost every frame too much. */
const LONGEST_LINE = 400;

/**
 * One search, or two side by side.
 * @param {SearchKind[]} searches
 * @param {ReadonlySignal<number | null>} pointed An entry to show in place of the one in hand.
 * @returns {View<Replay[]>}
 */
export const searchView = (searches, pointed) => ({
  record: (service, puzzle) =>
    Promise.all(
      searches.map(
        async (search) => new Replay(puzzle, search, await service.recordSearch(puzzle, search)),
      ),
    ),
  sequence({ quick, puzzle }, replays) {
    const limit = limitOf(quick, puzzle);
    const length = Math.max(...replays.map(({ recording }) => recording.length));
    const routes = replays.map((replay) => routeOf(replay, quick));
    return {
      length,
      pace: Math.max(4, Math.sqrt(length) / 5),
      jumps: true,
      capped: replays.some(({ recording }) => recording.figures.capped),
      layers(step, side) {
        const replay = replays[side];
        const moment = replay.moment(step);
        const entry = (pointed.value ?? Infinity) < moment.made ? pointed.value : null;
        const route = moment.ended && entry === null ? routes[side] : undefined;
        const line = route ?? lineTo(replay, entry ?? shownEntry(replay, moment));
        return [
          ...ruleSetOf(replay.puzzle).searchLayers(
            replay.puzzle,
            line,
            shading((region, shift) => replay.shades(moment, region, shift), side),
            numbering(
              (region) => labelsOf(replay, moment, region, line),
              !ruleSetOf(replay.puzzle).walks,
            ),
          ),
          ...(entry === null ? marksOf(replay, moment) : [inHand(line.end)]),
        ];
      },
      captions: (step) =>
        replays.map((replay) => ({
          name: replays.length > 1 && step > 0 ? say(`search.${replay.search}`) : undefined,
          text: searchSentence(replay, replay.moment(step), limit),
        })),
    };
  },
});

/** @param {Replay} replay @param {Setting["quick"]} quick @returns {Line | undefined} */
function routeOf({ puzzle, recording }, quick) {
  const { moves } = recording.figures;
  if (!moves) return undefined;
  const drawn = ruleSetOf(puzzle).walks ? moves.slice(0, LONGEST_LINE) : moves;
  return { start: puzzle.start, end: puzzle.goal, moves, steps: quick.replay(puzzle, drawn) };
}

/** The position in which a step leaves the board. @param {Replay} replay @param {Moment} moment */
function shownEntry(replay, { act, made, inHand }) {
  if (act === "adds" || act === "improves") return made - 1;
  return act === "backtracks" ? Math.max(replay.entry(inHand).parent, 0) : inHand;
}

/** @param {Replay} replay @param {number} entry @returns {Line} */
function lineTo(replay, entry) {
  const { square, g } = replay.entry(entry);
  if (g <= LONGEST_LINE || replay.breaks) return replay.lineTo(entry);
  return { start: square, end: square, moves: "", steps: [] };
}

/** @param {Replay} replay @param {Moment} moment @returns {Layer[]} */
function marksOf(replay, moment) {
  const { act, way, target } = moment;
  if (!act || moment.ended) return [];
  const { square } = replay.entry(moment.inHand);
  if (act !== "seen" && act !== "fallsOff") return [inHand(square)];
  const edge = nearestOn(replay.puzzle, moved(square, OFFSETS[way], replay.puzzle.walls.length));
  return [inHand(square), dropped(square, act === "seen" ? target : moved(edge, OFFSETS[way], 1))];
}

/**
 * The number that orders the search or, where blocks break, how many positions share the square.
 * @param {Replay} replay
 * @param {Moment} moment
 * @param {Region} region
 * @param {Line} line
 */
export function* labelsOf(replay, moment, region, line) {
  const { puzzle, breaks, search } = replay;
  const route = new Set(line.steps.map(({ to }) => indexOf(puzzle, to)));
  for (const [index, entries] of replay.entriesIn(moment, region)) {
    const latest = replay.entry(entries[entries.length - 1]);
    if (sameSquare(latest.square, puzzle.goal) || (breaks && entries.length === 1)) continue;
    yield {
      square: latest.square,
      text: breaks ? `×${entries.length}` : cost(latest[SEARCHES[search].number]),
      onRoute: ruleSetOf(puzzle).walks && route.has(index),
    };
  }
}
