/** @import { Remote } from "comlink" */
/** @import { Layer } from "../../canvas/frame.js" */
/** @import { Engine } from "../../engine/engine.js" */
/** @import { Service } from "../../engine/worker.js" */
/** @import { Answer, Puzzle, RouteName } from "../../model/types.js" */

/** One line under the board. @typedef {{ text: string, hand?: "left" | "right" }} Caption */

/**
 * Something to play. It keeps no state, so any position can follow any other.
 * @typedef {object} Film
 * @property {number} length In steps.
 * @property {(position: number) => Layer[]} layers The position may be a fraction.
 * @property {(step: number) => Caption[]} captions Step 0 comes before the first move.
 * @property {boolean} [capped] There was more to record.
 */

/**
 * What a film may depend on besides its recording.
 * @typedef {{ puzzle: Puzzle, routes: RouteName[], answer?: Answer, quick: Engine["quick"] }} Setting
 */

/**
 * @template [Recording=any]
 * @typedef {object} View
 * @property {() => string} title
 * @property {number} pace Steps a second.
 * @property {number} [longestSide] Of the largest square board that it can show.
 * @property {boolean} [opensAtEnd]
 * @property {(service: Remote<Service>, puzzle: Puzzle) => Promise<Recording>} [record]
 * @property {(setting: Setting, recording: Recording) => Film | string} film Or why there is none.
 */

export {};
