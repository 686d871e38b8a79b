/** @import { Mode } from "../model/workspace.js" */
/** @import { ModeParts } from "../ui/mode.js" */
import { draw } from "../draw/mode.jsx";
import { learn } from "../learn/mode.jsx";
import { play } from "../play/mode.jsx";

/** @type {Record<Mode, ModeParts>} */
export const MODES = { draw, learn, play };
