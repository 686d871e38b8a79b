/** @import { FunctionComponent } from "preact" */
/** @import { App } from "../page/app.js" */

/**
 * `keys` are as the help sheet shows them. One with no `run` is handled where it applies.
 * @typedef {{ keys: string[], does: string, run?: (app: App) => void, withShift?: (app: App) => void }} Shortcut
 */

/** @typedef {{ title: string, shortcuts: Shortcut[] }} ShortcutGroup */

/**
 * What Draw, Learn or Play adds to the page.
 * @typedef {object} ModeParts
 * @property {FunctionComponent} [Tools] Before the board.
 * @property {FunctionComponent} [Overlay] On the board.
 * @property {FunctionComponent} Controls After the board.
 * @property {() => ShortcutGroup[]} shortcuts
 */

export {};
