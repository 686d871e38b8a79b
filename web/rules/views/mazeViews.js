/** @import { Hand, RouteName, Walk, Wave } from "../../model/types.js" */
/** @import { View } from "./types.js" */
import { distanceLabels, ripples, visitTiles } from "../../canvas/counts.js";
import { field, gates } from "../../canvas/field.js";
import { moved } from "../../canvas/motion.js";
import { trailSoFar, walker } from "../../canvas/walker.js";
import { indexOf, OFFSETS } from "../../model/squares.js";
import { say } from "../../words/say.js";
import { visitsSentence, walkSentence, waveSentence } from "./mazeSentences.js";

/** These views shade every square in every frame. */
const LONGEST_SHADED_SIDE = 1024;

/** @param {RouteName[]} routes */
const handsAmong = (routes) => routes.filter((name) => name !== "shortest");

/** @type {View<Record<Hand, Walk>>} */
const walkers = {
  title: () => say("walk.title"),
  pace: 3,
  record: (service, puzzle) => service.recordWalks(puzzle),
  film({ puzzle, routes }, walks) {
    const hands = handsAmong(routes);
    if (hands.length === 0) return say("learn.noHands");
    return {
      length: Math.max(...hands.map((hand) => walks[hand].paces.length)),
      capped: hands.some((hand) => walks[hand].length > walks[hand].paces.length),
      layers: (position) => [
        field(puzzle),
        ...hands.map((hand) => trailSoFar(puzzle, hand, walks[hand].moves, position)),
        gates(puzzle),
        ...hands.map((hand) => {
          const { firstHeading: heading, paces } = walks[hand];
          return walker(hand, { start: puzzle.start, heading }, paces, position);
        }),
      ],
      captions: (step) =>
        hands.map((hand) => ({ hand, text: walkSentence(hand, walks[hand], step) })),
    };
  },
};

/** @type {View<Wave>} */
const wave = {
  title: () => say("wave.title"),
  pace: 4,
  longestSide: LONGEST_SHADED_SIDE,
  record: (service, puzzle) => service.recordWave(puzzle),
  film({ puzzle }, recording) {
    const { distances, rings, wayBack } = recording;
    const farthest = rings.length - 1;
    let square = puzzle.goal;
    const route = Array.from(wayBack, (move) => {
      square = moved(square, OFFSETS[move], 1);
      return indexOf(puzzle, square);
    });
    return {
      length: farthest + wayBack.length,
      layers(position) {
        const front = Math.min(position, farthest);
        const back = position - front;
        const traced = new Set(route.slice(0, Math.round(back)));
        return [
          field(puzzle),
          ripples(puzzle, distances, position),
          trailSoFar({ ...puzzle, start: puzzle.goal }, "shortest", wayBack, back),
          distanceLabels(puzzle, distances, front, traced),
          gates(puzzle),
        ];
      },
      captions: (step) => [{ text: waveSentence(recording, step) }],
    };
  },
};

/** Step `n` counts up to `n` visits. @type {View<Record<Hand, Uint8Array>>} */
const visits = {
  title: () => say("visits.title"),
  pace: 1,
  longestSide: LONGEST_SHADED_SIDE,
  opensAtEnd: true,
  record: (service, puzzle) => service.countVisits(puzzle),
  film({ puzzle, routes }, counts) {
    const tallies = handsAmong(routes).map((hand) => ({
      hand,
      visits: counts[hand],
      squares: histogramOf(counts[hand]),
    }));
    if (tallies.length === 0) return say("learn.noHands");
    return {
      length: Math.max(...tallies.map(({ squares }) => squares.length - 1)),
      layers: (position) => [
        field(puzzle),
        visitTiles(puzzle, tallies, Math.ceil(position)),
        gates(puzzle),
      ],
      captions: (step) =>
        tallies.map(({ hand, squares }) => ({ hand, text: visitsSentence(squares, step) })),
    };
  },
};

/** How many squares have each count. @param {Uint8Array} counts */
function histogramOf(counts) {
  const squares = [0];
  for (const count of counts) {
    while (squares.length <= count) squares.push(0);
    squares[count]++;
  }
  return squares;
}

export const MAZE_VIEWS = [walkers, wave, visits];
