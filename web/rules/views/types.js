/** @import { Remote } from "comlink" */
/** @import { Layer } from "../../canvas/frame.js" */
/** @import { Engine } from "../../engine/engine.js" */
/** @import { Service } from "../../engine/worker.js" */
/** @import { Answer, Puzzle, RouteName, Square, Step, SvgMarks } from "../../model/types.js" */

/** One line under the board, and whose it is. @typedef {{ text: string, name?: string, colour?: string }} Caption */

/** How far each route has got, and what a search has marked. @typedef {{ moves: Partial<Record<RouteName, string>>, marks?: SvgMarks }} StepFigure */

/**
 * Something to play. Any position can follow any other.
 * @typedef {object} Sequence
 * @property {number} length In steps.
 * @property {number} pace Steps a second.
 * @property {(position: number, side: number) => Layer[]} layers A comparison has two sides.
 * @property {(step: number, side: number) => StepFigure} figure The same, for SVG.
 * @property {(step: number) => Caption[]} captions Step 0 comes before the first move.
 * @property {boolean} [jumps] It shows nothing between steps. Otherwise a position may be a fraction.
 * @property {boolean} [capped] There was more to record.
 */

/**
 * What a sequence may depend on besides its recording.
 * @typedef {object} Setting
 * @property {Puzzle} puzzle
 * @property {RouteName[]} routes Those that are switched on.
 * @property {Answer} [answer]
 * @property {boolean} visits They are to be counted.
 * @property {Engine["quick"]} quick
 */

/**
 * @template [Recording=any]
 * @typedef {object} View
 * @property {(service: Remote<Service>, puzzle: Puzzle) => Promise<Recording>} [record]
 * @property {(setting: Setting, recording: Recording) => Sequence | string} sequence Or why there is none.
 */

/** A rule set's view of its own routes. @typedef {View & { title: () => string, countsVisits?: boolean }} RouteView */

/**
 * How a search came to a position. A very long one may lack its moves or its steps.
 * @typedef {{ start: Square, end: Square, moves: string, steps: Step[] }} Line
 */

export {};
