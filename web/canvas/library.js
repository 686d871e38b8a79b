// The C++ library knows every shape, line and colour of a picture. The canvas only draws them.

/** @import { Instance } from "../../wasm/instance.js" */
/** @import { DrawingStyle, Puzzle } from "../model/types.js" */

/** @type {Instance} */
export let library;

/** @type {DrawingStyle} */
export let style;

/** @type {ReturnType<Instance["rules"]>} */
let ruleSets;

/** To be called before anything is drawn. @param {Instance} instance On the page's own thread. */
export function drawWith(instance) {
  library = instance;
  style = instance.drawingStyle();
  ruleSets = instance.rules();
}

/** @param {Pick<Puzzle, "rules">} puzzle */
export const traitsOf = ({ rules }) => ruleSets[rules];

/** @param {Pick<Puzzle, "rules">} puzzle */
export const lookOf = (puzzle) => traitsOf(puzzle).look;
