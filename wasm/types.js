// The plain values that go into and come out of the module.

/** @typedef {{x: number, y: number}} Square Counted from 0 at the top left. */

/** @typedef {"maze" | "curling" | "ice"} Rules */

/** @typedef {"judge" | "text" | "link" | "svg"} Format */

/**
 * @typedef {object} Puzzle
 * @property {Rules} rules
 * @property {number} width
 * @property {number} height
 * @property {Uint8Array} walls Row by row: 1 for a wall, 0 for an open square.
 * @property {Square} start
 * @property {Square} goal
 * @property {number | null} maxThrows Only curling heeds it. `null` means no limit.
 * @property {string} name
 */

/** @typedef {"solved" | "impossible" | "over-limit" | "loops" | "stopped"} Outcome */

/**
 * @typedef {object} Route
 * @property {Outcome} outcome
 * @property {number} [count] If solved: squares visited in a maze, throws otherwise.
 * @property {string} [moves] In `W`, `N`, `E` and `S`. The route if solved, the walk until it
 *   repeats if it loops, and if stopped the best route known, if any.
 * @property {number} [atLeast] If stopped, a proved lower bound on the count.
 */

/**
 * The object that `cornice solve --json` prints.
 * @typedef {object} Solution
 * @property {Rules} rules
 * @property {number} width
 * @property {number} height
 * @property {{left?: Route, right?: Route, shortest: Route}} routes Only a maze has all three.
 */

/**
 * What a running search has proved so far.
 * @typedef {object} Progress
 * @property {number} atLeast
 * @property {number | null} best The length of the best route found.
 * @property {number} positions
 */

/**
 * What one move does.
 * @typedef {object} Step
 * @property {"refused" | "rests" | "arrives" | "fallsOff"} landing
 * @property {Square} from
 * @property {Square} to For a stone that falls off, the first square past the edge.
 * @property {Square | null} broken
 * @property {number} lane Slides that overlap get different lanes, counted from 0.
 */

/**
 * @typedef {object} Reading
 * @property {Puzzle[]} puzzles At least one.
 * @property {string[]} notes What the reader had to guess, as sentences for the user.
 * @property {boolean} play The input was a link that opens for play.
 */

/**
 * Each option overrides what the input says or suggests.
 * @typedef {{rules?: Rules, start?: Square, goal?: Square}} ReadOptions
 */

/** @typedef {"wall" | "open" | "start" | "goal"} Meaning */

/**
 * Internal. What the user has changed about a preview. `format` is a name from its `formats`.
 * @typedef {{format?: string, rules?: Rules, symbols?: Record<string, Meaning>}} Choices
 */

/**
 * Internal. A reading for the user to check and mend.
 * @typedef {object} Preview
 * @property {Puzzle[]} puzzles Empty if there is a problem.
 * @property {string[]} notes
 * @property {boolean} play
 * @property {string} format Empty if none was recognised.
 * @property {{name: string, title: string}[]} formats Every plausible one, `format` included.
 * @property {{symbol: string, meaning: Meaning, count: number}[]} symbols Empty where symbols
 *   cannot be reassigned.
 * @property {("start" | "goal")[]} unplaced The markers that got a stand-in.
 * @property {string} [problem] Why the input cannot be read, with the place.
 */

/** RGBA, as in `ImageData`. @typedef {{width: number, height: number, data: Uint8ClampedArray}} Pixels */

/**
 * @typedef {object} WriteOptions
 * @property {string} [base] The page that a link opens.
 * @property {boolean} [play] A link opens for play, with no route shown.
 * @property {boolean} [routes] An SVG shows the routes and the answers, unless this is false.
 */

/**
 * @typedef {object} SolveOptions
 * @property {number} [timeLimit] In seconds.
 * @property {(progress: Progress) => void} [onProgress] Called often during a long search.
 */

/**
 * Where a program's output departs from the right one.
 * @typedef {object} Difference
 * @property {number} board From 1. Output after the last answer has the next number.
 * @property {"wrong" | "missing" | "not-a-number" | "extra"} kind
 * @property {string} expected
 * @property {string} given Shortened if it is long.
 */

/**
 * @typedef {object} Verdict
 * @property {Difference[]} differences Empty if the output is right.
 * @property {{title: string, cause: string, fix: string}[]} mistakes The known mistakes that would
 *   print exactly this wrong output. The wording may change.
 */

/**
 * Internal. The smallest input that shows a fault. It is the last board that goes wrong.
 * @typedef {object} Example
 * @property {Puzzle[]} puzzles
 * @property {string} expected
 * @property {string} given
 * @property {Solution & {puzzle: Puzzle, steps: Step[]}} [wrong] What a known mistake makes of it.
 */

/** @typedef {"winding" | "unbiased" | "braided" | "rooms" | "scattered"} MazeStyle */

/**
 * @typedef {object} GenerateOptions
 * @property {Rules} rules
 * @property {number} width
 * @property {number} height
 * @property {number} [seed] From 0 to 2^32 - 1; 1 by default.
 * @property {MazeStyle} [style] Mazes only; winding by default.
 * @property {boolean} [confound] Winding and unbiased mazes only: both hands walk far.
 * @property {number} [throws] Curling and ice only: the exact par.
 * @property {boolean} [unique] Curling and ice only: one solution makes par.
 */

/**
 * A player's move. The score counts as a route does.
 * @typedef {{step: Step, standing: "playing" | "won" | "off-board" | "past-limit", score: number}} Turn
 */

/** @typedef {{move: string, left: number}} Hint The next optimal move; `left` includes it. */

/** @typedef {{maxSide: number, defaultLimit: number | null}} RuleTraits */

/**
 * What bad input throws. The numbers count from 1.
 * @typedef {Error & {line?: number, column?: number, board?: number}} InputError
 */

export {};
