const COLOURS = /** @type {const} */ ([
  "field",
  "furrow",
  "hedge",
  "hedge-shade",
  "ice",
  "ice-line",
  "block",
  "block-shade",
  "left",
  "right",
  "shortest",
  "wave",
  "throw",
  "house",
  "granite",
  "marker",
  "on-marker",
]);

/** @typedef {Record<(typeof COLOURS)[number], string>} Palette */

/** The canvas takes its colours from the style sheet. @param {Element} element */
export function paletteOf(element) {
  const style = getComputedStyle(element);
  const entries = COLOURS.map((name) => [name, style.getPropertyValue(`--${name}`).trim()]);
  return /** @type {Palette} */ (Object.fromEntries(entries));
}
