/** @import { Walk, Walks } from "../../model/types.js" */
/** @import { RouteView } from "./types.js" */
import { field, gates } from "../../canvas/field.js";
import { visitDots } from "../../canvas/visits.js";
import { trailSoFar, walker } from "../../canvas/walker.js";
import { clamp } from "../../model/squares.js";
import { joined, say } from "../../words/say.js";
import { compass } from "./compass.js";

/** Both wall followers. @type {RouteView} */
export const walkersView = {
  title: () => say("walk.title"),
  countsVisits: true,
  record: (service, puzzle) => service.recordWalks(puzzle),
  sequence({ puzzle, routes, visits }, /** @type {Walks} */ walks) {
    const hands = routes.filter((name) => name !== "shortest");
    if (hands.length === 0) return say("learn.noHands");
    /** A turn on the spot is a step, but not a move. */
    const turn = walks.left.paces.findIndex(({ reason }) => reason === "findsWall");
    /** @param {number} position */
    const movesBy = (position) => (turn < 0 ? position : position - clamp(position - turn, 0, 1));
    /** @param {keyof Walks} hand @param {number} position */
    function footprints(hand, position) {
      if (!visits) return trailSoFar(puzzle, hand, walks[hand].moves, movesBy(position));
      return visitDots(puzzle, hand, walks[hand].moves.slice(0, movesBy(position)));
    }
    return {
      length: Math.max(...hands.map((hand) => walks[hand].paces.length)),
      pace: 3,
      capped: hands.some((hand) => walks[hand].length > walks[hand].moves.length),
      layers: (position) => [
        field(puzzle),
        ...hands.map((hand) => footprints(hand, position)),
        gates(puzzle),
        ...hands.map((hand) => {
          const { firstHeading: heading, paces } = walks[hand];
          return walker(hand, { start: puzzle.start, heading }, paces, position);
        }),
      ],
      figure: (step) => ({
        moves: Object.fromEntries(
          hands.map((hand) => [hand, walks[hand].moves.slice(0, movesBy(step))]),
        ),
      }),
      captions: (step) =>
        hands.map((hand) => ({
          name: say(`route.${hand}`),
          colour: hand,
          text: walkSentence(hand, walks[hand], step),
        })),
    };
  },
};

/**
 * Paused, the walker has made the step, so the sentence looks back and names the square it left.
 * @param {keyof Walks} hand
 * @param {Walk} walk
 * @param {number} step
 */
export function walkSentence(hand, { outcome, length, firstHeading, moves, paces }, step) {
  if (outcome === "impossible") return say("walk.stuck");
  if (step === 0) return say("walk.start", { heading: compass(firstHeading) });
  if (step >= paces.length && moves.length < length) return say("walk.capped", { count: length });
  const squares = say("maze.count", { count: length + 1 });
  const ending = outcome === "solved" ? say("walk.arrives", { squares }) : say("walk.loops");
  if (step > paces.length) return ending;
  const { reason, from, heading } = paces[step - 1];
  const args = { square: from, heading: compass(heading) };
  const why =
    reason === "back" || reason === "seeksWall" || reason === "findsWall"
      ? say(`walk.${reason}`, args)
      : say(`walk.${hand}.${reason}`, args);
  return step === paces.length ? joined([why, ending]) : why;
}
