/** @import { Question, Square } from "../model/types.js" */
/** @import { Replay } from "./replay.js" */
import { indexOf } from "../model/squares.js";
import { say } from "../words/say.js";
import { SEARCHES } from "./place.js";
import { cost, waysOf } from "./sentences.js";

/** Why the search does not turn to that square yet. @param {Replay} replay @param {Question} question @param {Square} square */
export function whyItWaits(replay, question, square) {
  const { frontier, number } = SEARCHES[replay.search];
  const moment = replay.moment(question.step);
  const region = { left: square.x, top: square.y, right: square.x + 1, bottom: square.y + 1 };
  const here = replay.entriesIn(moment, region).get(indexOf(replay.puzzle, square)) ?? [];
  if (frontier === "stack") {
    const args = { square, last: replay.entry(moment.inHand).square, ways: waysOf(replay) };
    return say(here.length > 0 ? "quiz.stack.reached" : "quiz.stack.waits", args);
  }

  const { leaves } = replay.recording;
  const waiting = here.filter((at) => leaves[at] > moment.step && !replay.isOutdated(at, moment));
  if (waiting.length === 0)
    return say(here.length > 0 ? "quiz.finished" : "quiz.unreached", { square });
  const own = replay.entry(waiting.reduce((a, b) => (leaves[a] < leaves[b] ? a : b)));
  const next = replay.entry(question.answers[0]);
  if (own.backward !== next.backward) return say("quiz.otherQueue", { square });
  if (frontier === "queue") {
    const count = replay.frontier(moment, Infinity, own.backward).indexOf(own.at);
    return say("quiz.queue.waits", { square, count });
  }
  const args = { square, name: number, own: cost(own[number]) };
  const { ties } = replay.choices;
  if (ties && own[number] === next[number])
    return say("quiz.heap.ties", { ...args, rule: say(`ties.${ties}`) });
  return say("quiz.heap.waits", { ...args, least: cost(next[number]) });
}
