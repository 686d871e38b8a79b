// The plain values of pictures.cpp.

/** @import { Reading, Rules } from "./types.js" */

/** RGBA, as in `ImageData`. @typedef {{width: number, height: number, data: Uint8ClampedArray}} Pixels */

/** @typedef {{rules?: Rules, symbols?: {dark?: string, light?: string}}} PictureChoices */

/**
 * @typedef {Reading & {
 *   format: string,
 *   formats: {name: string, title: string}[],
 *   symbols: {symbol: string, meaning: "wall" | "open", count: number}[],
 *   unplaced: ("start" | "goal")[],
 *   problem?: string,
 * }} PicturePreview
 */

export {};
