// Internal: the shapes of the recordings that the page's timeline plays.

/** @import { Outcome, Square } from "./types.js" */

/** @typedef {"left" | "right"} Hand */

/**
 * One step of a wall follower.
 * @typedef {object} Pace
 * @property {Square} from
 * @property {Square} to
 * @property {"towardHand" | "ahead" | "awayFromHand" | "back" | "seeksWall"} reason
 * @property {Square | null} wall Under the hand after the step. It may be off the board.
 */

/**
 * @typedef {object} Walk
 * @property {Outcome} outcome
 * @property {number} length The steps of the whole walk, of which only the first may be recorded.
 * @property {string} firstHeading
 * @property {string} moves
 * @property {Pace[]} paces
 */

/**
 * @typedef {object} Wave
 * @property {Int32Array} distances Row by row; -1 where the wave did not come.
 * @property {Int32Array} rings How many squares lie at each distance.
 * @property {string} wayBack The moves from the goal to the start, if there are any.
 */

/**
 * A throw is tried, or else taken back for one of three reasons.
 * @typedef {object} SearchEvent
 * @property {"tries" | "atLimit" | "cannotImprove" | "exhausted"} act
 * @property {string} heading
 * @property {number | null} parent The event of the throw before this one in the game.
 * @property {number} positions Searched so far.
 * @property {number | null} best The fewest throws so far.
 */

/** @typedef {{positions: number, finished: boolean}} Tally */

/**
 * @typedef {object} Textbook
 * @property {SearchEvent[]} events
 * @property {boolean} whole False if the search went on after the last event.
 * @property {Tally} tally
 * @property {Tally} own Of Cornice's search.
 */

export {};
