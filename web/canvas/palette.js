import { style } from "./library.js";

/** Each colour as `#rrggbb`, by its name in `solver/drawing/palette.hpp`. @typedef {Record<string, string>} Palette */

/** @param {"light" | "dark"} theme @returns {Palette} */
export const paletteOf = (theme) =>
  Object.fromEntries(style.palette.map((colour) => [colour.name, colour[theme]]));

const DARK = "(prefers-color-scheme: dark)";

/**
 * Calls `use` with the screen's palette, now and whenever the theme changes.
 * @param {(palette: Palette) => void} use
 * @returns {() => void} Stops it.
 */
export function followPalette(use) {
  const dark = matchMedia(DARK);
  const tell = () => use(paletteOf(dark.matches ? "dark" : "light"));
  dark.addEventListener("change", tell);
  tell();
  return () => dark.removeEventListener("change", tell);
}

/** Gives the style sheets each colour as a variable, such as `--hedge`. */
export function publishPalette() {
  followPalette((palette) => {
    for (const [name, colour] of Object.entries(palette)) {
      document.documentElement.style.setProperty(`--${name}`, colour);
    }
  });
}

/** @param {Palette} palette @param {number} ink As the library numbers them. */
export const colourOf = (palette, ink) => palette[style.palette[ink].name];

/** A colour's red, green, blue and opacity, each up to 255. @typedef {number[]} Pixel */

/** @type {Pixel} */
export const CLEAR = [0, 0, 0, 0];

/** @param {string} colour @returns {Pixel} */
export const pixelOf = (colour, opacity = 1) => [
  ...[1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16)),
  255 * opacity,
];

/** @param {Pixel} a @param {Pixel} b @returns {Pixel} */
export const blend = (a, b) => a.map((part, at) => (part + b[at]) / 2);
