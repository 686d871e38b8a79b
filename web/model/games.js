// The games in a workspace. An edit gives a board another game, and Undo brings the old one back.

/** @import { Workspace } from "./workspace.js" */
import { fingerprintOf } from "./packing.js";
import { shownIn, unsealed } from "./workspace.js";

/**
 * @typedef {object} GameRecord
 * @property {string} moves
 * @property {number} hints They stay counted through a restart: what they showed cannot be unseen.
 * @property {string[]} attempts The moves that each restart took away, for Undo.
 * @property {boolean} [peeked] The player asked for the solution.
 */

const MOST_ATTEMPTS = 20;

/** @type {GameRecord} */
const NEW_GAME = { moves: "", hints: 0, attempts: [] };

/** @param {Workspace} workspace */
export const gameIn = (workspace, puzzle = shownIn(workspace)) =>
  workspace.games[fingerprintOf(puzzle)] ?? NEW_GAME;

/** @param {Workspace} workspace @param {(game: GameRecord) => GameRecord} change @returns {Workspace} */
export function withGame(workspace, change, puzzle = shownIn(workspace)) {
  const game = change(gameIn(workspace, puzzle));
  if (game === gameIn(workspace, puzzle)) return workspace;
  return { ...workspace, games: { ...workspace.games, [fingerprintOf(puzzle)]: game } };
}

/** @param {GameRecord} game */
export function restarted(game) {
  if (!game.moves) return game;
  return { ...game, moves: "", attempts: [...game.attempts, game.moves].slice(-MOST_ATTEMPTS) };
}

/** After a win, help is forgiven, or three stars would be out of reach for good. @param {GameRecord} game */
export const playedAgain = (game) => (game.hints || game.peeked ? NEW_GAME : restarted(game));

/** Takes back moves, or at the start a restart. @param {GameRecord} game */
export function takenBack(game, count = 1) {
  if (game.moves) return { ...game, moves: game.moves.slice(0, -count) };
  const moves = game.attempts.at(-1);
  return moves ? { ...game, moves, attempts: game.attempts.slice(0, -1) } : game;
}

/** The player has asked for a challenge's solution. @param {Workspace} workspace */
export const givenUp = (workspace, puzzle = shownIn(workspace)) =>
  withGame(unsealed(workspace, puzzle), (game) => ({ ...game, peeked: true }), puzzle);
