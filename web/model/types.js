/** @typedef {import("../../wasm/types.js").Puzzle} Puzzle */
/** @typedef {import("../../wasm/types.js").Square} Square */
/** @typedef {import("../../wasm/types.js").Rules} Rules */
/** @typedef {import("../../wasm/types.js").Route} Route */
/** @typedef {import("../../wasm/types.js").Solution} Solution */
/** @typedef {import("../../wasm/types.js").Progress} Progress */
/** @typedef {import("../../wasm/types.js").Step} Step */
/** @typedef {import("../../wasm/types.js").Choices} Choices */
/** @typedef {import("../../wasm/types.js").Difference} Difference */
/** @typedef {import("../../wasm/types.js").Example} Example */
/** @typedef {import("../../wasm/types.js").Format} Format */
/** @typedef {import("../../wasm/types.js").GenerateOptions} GenerateOptions */
/** @typedef {import("../../wasm/types.js").Hint} Hint */
/** @typedef {import("../../wasm/types.js").Meaning} Meaning */
/** @typedef {import("../../wasm/types.js").Preview} Preview */
/** @typedef {import("../../wasm/types.js").Reading} Reading */
/** @typedef {import("../../wasm/types.js").Turn} Turn */
/** @typedef {import("../../wasm/types.js").Verdict} Verdict */
/** @typedef {import("../../wasm/recordings.js").Hand} Hand */
/** @typedef {import("../../wasm/recordings.js").Pace} Pace */
/** @typedef {import("../../wasm/recordings.js").Walk} Walk */
/** @typedef {import("../../wasm/recordings.js").Wave} Wave */
/** @typedef {import("../../wasm/recordings.js").Textbook} Textbook */
/** @typedef {import("../../wasm/recordings.js").Tally} Tally */
/** @typedef {"left" | "right" | "shortest"} RouteName */
/** @typedef {"start" | "goal"} Marker */

/**
 * A solution, with the steps of a sliding stone worked out for drawing.
 * @typedef {{ routes: Solution["routes"], steps: Step[] }} Answer
 */

/** @type {RouteName[]} */
export const ROUTE_NAMES = ["left", "right", "shortest"];
