/** @import { ReadonlySignal } from "@preact/signals" */
/** @import { Layer } from "../canvas/frame.js" */
/** @import { Region } from "../canvas/viewport.js" */
/** @import { TiePick } from "../model/types.js" */
/** @import { Line, Setting, View } from "../rules/views/types.js" */
/** @import { Side } from "./place.js" */
/** @import { Moment } from "./replay.js" */
import { moved } from "../canvas/motion.js";
import { dropped, flags, inHand, numbering, shading, TINTS } from "../canvas/search.js";
import { limitOf } from "../engine/engine.js";
import { indexOf, nearestOn, OFFSETS, sameSquare } from "../model/squares.js";
import { ruleSetOf } from "../rules/index.js";
import { SEARCHES } from "./place.js";
import { Replay } from "./replay.js";
import { cost, searchSentence, sideName } from "./sentences.js";

/** While a search runs, a longer line would cost every frame too much. */
const LONGEST_LINE = 400;

/**
 * One search, or two side by side.
 * @param {Side[]} sides
 * @param {ReadonlySignal<{ side: number, entry: number } | null>} pointed An entry to show in place of the one in hand.
 * @param {ReadonlySignal<TiePick[]>} picks
 * @param {ReadonlySignal<boolean>} isQuiz Then the newest entry is not singled out, as if it were the answer.
 * @returns {View<Replay[]>}
 */
export const searchView = (sides, pointed, picks, isQuiz) => ({
  record: (service, puzzle) =>
    Promise.all(
      sides.map(async ({ search, choices: chosen }) => {
        const choices = { ...chosen, picks: picks.peek() };
        const recording = await service.recordSearch(puzzle, search, choices);
        return new Replay(puzzle, search, recording, choices);
      }),
    ),
  sequence({ quick, puzzle }, replays) {
    const limit = limitOf(quick, puzzle);
    const { costs } = quick.rules()[puzzle.rules];
    const length = Math.max(...replays.map(({ recording }) => recording.length));
    const routes = replays.map((replay) => routeOf(replay, quick));
    const { searchLayers, walks } = ruleSetOf(puzzle);
    const whole = { left: 0, top: 0, right: puzzle.width, bottom: puzzle.height };

    /** What one side's picture is of. @param {number} step @param {number} side */
    function stateAt(step, side) {
      const replay = replays[side];
      const moment = replay.moment(step);
      const at = pointed.value?.side === side ? pointed.value.entry : Infinity;
      const chosen = at < moment.made ? at : null;
      const route = moment.ended && chosen === null ? routes[side] : undefined;
      const entry = chosen ?? (isQuiz.value ? moment.inHand : shownEntry(replay, moment));
      const line = route ?? lineTo(replay, entry, quick);
      return { replay, moment, chosen, line, layer: replay.entry(entry).held };
    }

    return {
      length,
      pace: Math.max(4, Math.sqrt(length) / 5),
      jumps: true,
      capped: replays.some(({ recording }) => recording.figures.capped),
      layers(step, side) {
        const { replay, moment, chosen, line, layer } = stateAt(step, side);
        return [
          ...searchLayers(
            puzzle,
            line,
            shading((region, shift) => replay.shades(moment, region, shift, layer), side),
            numbering((region) => labelsOf(replay, moment, region, line.stops, layer), !walks),
          ),
          flags(replay.recording.review.tooHigh, puzzle.width),
          ...(chosen === null ? marksOf(replay, moment) : [inHand(line.end)]),
        ];
      },
      figure(step, side) {
        const { replay, moment, line, layer } = stateAt(step, side);
        const marks = {
          tints: TINTS,
          shades: replay.shades(moment, whole, 0, layer),
          labels: [...labelsOf(replay, moment, whole, line.stops, layer)],
          framed: moment.act && !moment.ended ? [replay.entry(moment.inHand).square] : [],
        };
        const fromStart = sameSquare(line.start, puzzle.start);
        return { moves: { shortest: fromStart ? line.moves : "" }, marks };
      },
      captions: (step) =>
        replays.map((replay) => ({
          name: replays.length > 1 ? sideName(replay) : undefined,
          text: searchSentence(replay, replay.moment(step), { limit, costs }),
        })),
    };
  },
});

/** With the indices of the squares on which its moves end. @typedef {Line & { stops: number[] }} SearchLine */

/** @param {Replay} replay @param {Setting["quick"]} quick @returns {SearchLine | undefined} */
function routeOf({ puzzle, recording }, quick) {
  const { moves } = recording.figures;
  if (!moves) return undefined;
  const whole = puzzle.specials || !ruleSetOf(puzzle).walks;
  const steps = quick.replay(puzzle, whole ? moves : moves.slice(0, LONGEST_LINE));
  const stops = steps.map(({ to }) => indexOf(puzzle, to));
  return { start: puzzle.start, end: puzzle.goal, moves, steps, stops };
}

/** The position in which a step leaves the board. It stays in the layer in hand. @param {Replay} replay @param {Moment} moment */
export function shownEntry(replay, { act, made, inHand }) {
  const { held, parent } = replay.entry(inHand);
  const added = act === "adds" || act === "improves";
  if (added && replay.entry(made - 1).held === held) return made - 1;
  return act === "backtracks" ? Math.max(parent, 0) : inHand;
}

/** @param {Replay} replay @param {number} entry @param {Setting["quick"]} quick @returns {SearchLine} */
function lineTo(replay, entry, quick) {
  const { puzzle } = replay;
  const { square: end, moves: count, backward } = replay.entry(entry);
  // Only slides and special squares change the board, and replaying a large one takes time.
  const changes = Boolean(puzzle.specials) || !ruleSetOf(puzzle).walks;
  if (changes ? backward : count > LONGEST_LINE)
    return { start: end, end, moves: "", steps: [], stops: [] };
  const { moves, stops } = replay.routeTo(entry);
  const steps = changes ? quick.replay(puzzle, moves) : [];
  return { start: backward ? puzzle.goal : puzzle.start, end, moves, steps, stops };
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
 * @param {number[]} stops The squares of the route on show.
 * @param {number} layer
 */
export function* labelsOf(replay, moment, region, stops, layer) {
  const { puzzle, breaks, search } = replay;
  const route = new Set(stops);
  for (const [index, entries] of replay.entriesIn(moment, region, layer)) {
    const latest = replay.entry(entries[entries.length - 1]);
    if (sameSquare(latest.square, puzzle.goal) || (breaks && entries.length === 1)) continue;
    yield {
      square: latest.square,
      text: breaks ? `×${entries.length}` : cost(latest[SEARCHES[search].number]),
      onRoute: ruleSetOf(puzzle).walks && route.has(index),
      special: Boolean(puzzle.specials?.[index]),
    };
  }
}
