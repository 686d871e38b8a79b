/** @import { GameRecord } from "../model/games.js" */
/** @import { Puzzle, Rules } from "../model/types.js" */
/** @import { Pack } from "../model/workspace.js" */
/** @import { Hint } from "./adviser.js" */
/** @import { Game } from "./game.js" */

import { ruleSetOf } from "../rules/index.js";
import { diagonalsOf } from "../rules/specials.js";
import { shownName } from "../words/names.js";
import { errorText, say } from "../words/say.js";
import { parText } from "./par.js";
import { MOST_STARS } from "./scores.js";

/** @typedef {"W" | "N" | "E" | "S" | "↖" | "↗" | "↘" | "↙"} Way */

/** What has just happened. Nothing if the game simply goes on. @param {Game} game */
export function gameSentence(game) {
  const { rules, maxThrows } = game.puzzle.value;
  const remark = game.remark.value;
  switch (remark?.about) {
    case "thinking":
      return say("play.thinking");
    case "refusal":
      return say(`${rules}.refusal`);
    case "failure":
      return say("play.noHint", { reason: errorText(remark.error) });
    case "hint":
      return hintSentence(rules, remark.hint);
  }
  switch (game.standing.value) {
    case "off-board":
      return say("play.offBoard");
    case "endless":
      return say("play.endless");
    case "out-of-throws":
      return say("play.outOfThrows", { limit: say(`${rules}.moves`, { count: maxThrows ?? 0 }) });
  }
  if (game.par.value === null) return say("play.unwinnable");
  const restarted = !game.moves.value && game.record.value?.attempts.length;
  return restarted ? say("play.restarted") : undefined;
}

/** @param {Rules} rules @param {Hint} hint */
function hintSentence(rules, { way, proved, atLeast }) {
  const moves = say(`${rules}.moves`, { count: way.length || atLeast });
  if (!way) return proved ? say("play.lost") : say("play.noRouteYet", { moves });
  const go = say(`play.go.${/** @type {Way} */ (way[0])}`);
  return say(proved ? "play.hint.best" : "play.hint.known", { go, moves });
}

/** How to move on this device. @param {Puzzle} puzzle */
export function steeringSentence(puzzle) {
  const device = matchMedia("(pointer: coarse)").matches ? "touch" : "keys";
  if (diagonalsOf(puzzle)) return say(`play.${device}.diagonals`);
  return say(`play.${device}.${ruleSetOf(puzzle).walks ? "walk" : "slide"}`);
}

/** "2 of 7 · The Cornfield". Empty for one board with no title. @param {Pack} pack */
export function placeInPack({ title, puzzles, index }) {
  const count = puzzles.length;
  const place = count > 1 && say("levels.shown", { number: index + 1, count });
  return [place, shownName(title)].filter(Boolean).join(" · ");
}

/** A win against par. @param {Game} game */
export function verdictOn(game) {
  const [score, par, help] = [game.score.value, game.par.value, helpPhrase(game.record.value)];
  if (!par || par.atLeast !== par.atMost)
    return say("play.verdict.unproved", { score: scorePhrase(game), help });
  const count = score - par.atLeast;
  return count ? say("play.verdict.over", { count, help }) : say("play.verdict.par", { help });
}

/** @param {Game} game */
const scorePhrase = (game) => say(`${game.puzzle.value.rules}.count`, { count: game.score.value });

/** @param {Partial<GameRecord>} [game] */
function helpPhrase({ hints, peeked } = {}) {
  if (peeked) return say("play.peeked");
  return hints ? say("play.hints", { count: hints }) : say("play.noHints");
}

/** A line to send to a friend. It has no moves in it. @param {Game} game @param {string} name */
export const boast = (game, name) =>
  say("play.boast", {
    name,
    stars: "★".repeat(game.stars.value).padEnd(MOST_STARS, "☆"),
    score: scorePhrase(game),
    par: parText(game.par.value),
    help: helpPhrase(game.record.value),
  });
