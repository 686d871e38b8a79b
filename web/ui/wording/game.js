/** @import { Puzzle } from "../../model/types.js" */
/** @import { Game } from "../../play/game.js" */

import { counted, figure, sentence } from "../../model/words.js";
import { RULE_WORDS } from "./puzzles.js";

/** @type {Record<string, string>} */
const HEADINGS = { W: "left", N: "up", E: "right", S: "down" };

/** What has just happened, or what to do. @param {Game} game */
export function gameSentence(game) {
  const puzzle = game.puzzle.value;
  const remark = game.remark.value;
  const noun = puzzle.rules === "maze" ? "move" : RULE_WORDS[puzzle.rules].unit;
  switch (remark?.about ?? game.standing.value) {
    case "won":
      return "You made it.";
    case "off-board":
      return "The stone left the board. Undo takes the throw back.";
    case "past-limit":
      return `That is past the limit of ${counted(puzzle.maxThrows ?? 0, noun)}. Undo takes it back.`;
    case "thinking":
      return "Thinking…";
    case "refusal":
      return puzzle.rules === "curling"
        ? "The stone cannot be thrown at a block that it touches."
        : "That way is blocked.";
  }
  if (remark?.about === "failure") return sentence(`There is no hint: ${remark.message}`);
  if (remark?.about !== "hint") {
    const { x, y } = game.square.value;
    return game.turns.value.length > 0
      ? `At ${x},${y}.`
      : "Use the arrow keys or WASD, or swipe or tap.";
  }
  if (!remark.hint) return "There is no way to win from here.";
  return `Go ${HEADINGS[remark.hint.move]}. ${counted(remark.hint.left, noun)} to go.`;
}

/** @param {number} score @param {number} par */
export const againstPar = (score, par) =>
  score === par ? "On par" : `${figure(score - par)} over par`;

/** @param {number} hints */
export const hintsPhrase = (hints) => (hints === 0 ? "no hints" : counted(hints, "hint"));

/** A line to send to a friend. It has no moves in it. @param {Puzzle} puzzle @param {number} score @param {number} par @param {number} hints */
export function boast({ name, rules }, score, par, hints) {
  const { title, unit } = RULE_WORDS[rules];
  return `Cornice · ${name || title}: ${counted(score, unit)}, par ${figure(par)}, ${hintsPhrase(hints)}`;
}
