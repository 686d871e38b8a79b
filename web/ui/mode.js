// What the shell knows of a mode. `page/modes.js` lists them.

/** @import { ReadonlySignal } from "@preact/signals" */
/** @import { FunctionComponent } from "preact" */
/** @import { Scene } from "../canvas/frame.js" */
/** @import { Answer, SvgFigure } from "../model/types.js" */
/** @import { App, OpenOptions } from "../page/app.js" */
/** @import { PointerTool } from "./board/pointer.js" */
import { createContext } from "preact";

/**
 * Builds a mode, when it is first entered. It lasts as long as the page, and must cost an edit
 * nothing while it is not `active`.
 * @typedef {(app: App, active: ReadonlySignal<boolean>) => Mode} ModeBuilder
 */

/**
 * The shell calls the functions again whenever a signal that they read changes.
 * @typedef {object} Mode
 * @property {unknown} controller Its components find it in `ControllerContext`.
 * @property {() => Scene} scene
 * @property {PointerTool} pointer
 * @property {FunctionComponent} [Tools] Before the board.
 * @property {FunctionComponent} [Overlay] On the board.
 * @property {FunctionComponent} Controls After the board.
 * @property {() => ShortcutGroup[]} shortcuts
 * @property {() => string} boardLabel Tells a screen reader how the board is worked.
 * @property {() => number} [padding] Pixels to leave round a fitted board.
 * @property {() => Answer | undefined} [answer] The one on show, for Export, if it is not the app's.
 * @property {() => StepPicture | undefined} [picture] What Export gives in place of the routes.
 * @property {() => { task: string, key: Scene } | undefined} [worksheet] A task that Export can print.
 * @property {boolean} [isGame] Nothing may give a solution away or change the boards.
 * @property {() => OpenOptions} [carriedOver] What boards that are opened in this mode keep of it.
 * @property {(source: string | File) => void} [takeSource] Of a program that was given to Import.
 * @property {(leaving: AbortSignal) => void} [onEnter] Adds the listeners that last until it is left.
 */

/** @typedef {{ scenes: Scene[], figures: () => SvgFigure[], step: number, caption: string }} StepPicture */

/**
 * `keys` are as the help sheet shows them. One with no `run` is handled where it applies.
 * @typedef {{ keys: string[], does: string, run?: () => void, withShift?: () => void }} Shortcut
 */

/** @typedef {{ title: string, shortcuts: Shortcut[] }} ShortcutGroup */

export const ControllerContext = createContext(/** @type {unknown} */ (undefined));
