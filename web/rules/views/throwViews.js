/** @import { Rules, Textbook } from "../../model/types.js" */
/** @import { View } from "./types.js" */
import { gameLayers, refusal } from "../../canvas/glide.js";
import { moved, stepAt } from "../../canvas/motion.js";
import { OFFSETS } from "../../model/squares.js";
import { say } from "../../words/say.js";
import { retreatSentence, searchEnding, tallySentence, throwSentence } from "./throwSentences.js";

/** The answer, move by move. @param {Rules} rules @returns {View} */
export const answerView = (rules) => ({
  title: () => say(`${rules}.tally`),
  pace: 0.9,
  film({ puzzle, answer }) {
    if (!answer) return say("learn.noRouteYet");
    const { steps, routes } = answer;
    const { moves } = routes.shortest;
    if (!moves) return say("learn.noRoute");
    return {
      length: steps.length,
      layers: (position) => gameLayers(puzzle, steps, position),
      captions: (step) => [
        {
          text:
            step === 0
              ? say("throw.start")
              : throwSentence(rules, step, moves[step - 1], steps[step - 1]),
        },
      ],
    };
  },
});

/** One step for each event, and one more to sum up. @type {View<Textbook>} */
export const searchView = {
  title: () => say("search.title"),
  pace: 1.4,
  record: (service, puzzle) => service.recordTextbook(puzzle),
  film({ puzzle, quick }, textbook) {
    const { events } = textbook;
    /** The game that ends with an event's throw. @param {number} index */
    function gameAt(index) {
      let moves = "";
      for (let at = /** @type {number | null} */ (index); at !== null; at = events[at].parent) {
        moves = events[at].heading + moves;
      }
      return quick.replay(puzzle, moves);
    }
    const bestIndex = events.findIndex(({ best }) => best && best === events.at(-1)?.best);

    /** @param {number} index */
    function sentenceAt(index) {
      if (index < 0) return say("search.start");
      if (index === events.length) return searchEnding(textbook);
      const event = events[index];
      const steps = gameAt(index);
      if (event.act !== "tries") return retreatSentence(event, steps.length);
      return throwSentence(puzzle.rules, steps.length, event.heading, steps[steps.length - 1]);
    }

    return {
      length: events.length + 1,
      capped: !textbook.whole,
      layers(position) {
        const { index, done } = stepAt(position);
        const event = events[index];
        if (!event) {
          const best = index >= 0 && bestIndex >= 0 ? gameAt(bestIndex) : [];
          return gameLayers(puzzle, best, best.length);
        }
        const steps = gameAt(index);
        const before = steps.length - 1;
        if (steps[before].landing === "refused") {
          const block = moved(steps[before].from, OFFSETS[event.heading], 1);
          return [...gameLayers(puzzle, steps.slice(0, before), before), refusal(block)];
        }
        return gameLayers(puzzle, steps, before + (event.act === "tries" ? done : 1 - done));
      },
      captions: (step) => [
        { text: sentenceAt(step - 1) },
        { text: tallySentence(textbook, events[Math.min(step, events.length) - 1]) },
      ],
    };
  },
};
