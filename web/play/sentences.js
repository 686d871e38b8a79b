/** @import { GameRecord } from "../model/games.js" */
/** @import { Puzzle } from "../model/types.js" */
/** @import { Game } from "./game.js" */
import { say, told } from "../words/say.js";

/** What has just happened, or what to do. @param {Game} game */
export function gameSentence(game) {
  const { rules, maxThrows } = game.puzzle.value;
  const remark = game.remark.value;
  /** @param {number} count */
  const moves = (count) => say(`${rules}.moves`, { count });
  switch (remark?.about) {
    case "thinking":
      return say("play.thinking");
    case "refusal":
      return say(`${rules}.refusal`);
    case "failure":
      return say("play.noHint", { reason: told(remark.error) });
    case "hint": {
      if (!remark.hint) return say("play.lost");
      const move = /** @type {"W" | "N" | "E" | "S"} */ (remark.hint.move);
      return say(`play.go.${move}`, { moves: moves(remark.hint.left) });
    }
  }
  switch (game.standing.value) {
    case "won":
      return say("play.won");
    case "off-board":
      return say("play.offBoard");
    case "past-limit":
      return say("play.pastLimit", { limit: moves(maxThrows ?? 0) });
  }
  if (game.moves.value) return say("play.at", { square: game.square.value });
  if (game.record.value?.attempts.length) return say("play.restarted");
  return say(matchMedia("(pointer: coarse)").matches ? "play.byTouch" : "play.byKeys");
}

/** @param {number} score @param {number} par */
export const againstPar = (score, par) =>
  score === par ? say("play.onPar") : say("play.overPar", { count: score - par });

/** @param {GameRecord} game */
export function helpPhrase({ hints, peeked }) {
  if (peeked) return say("play.peeked");
  return hints === 0 ? say("play.noHints") : say("play.hints", { count: hints });
}

/** A line to send to a friend. It has no moves in it. @param {Puzzle} puzzle @param {number} score @param {number} par @param {GameRecord} game */
export const boast = ({ name, rules }, score, par, game) =>
  say("play.boast", {
    name: name || say(`${rules}.title`),
    score: say(`${rules}.count`, { count: score }),
    par,
    help: helpPhrase(game),
  });
