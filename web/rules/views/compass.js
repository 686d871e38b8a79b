import { say } from "../../words/say.js";

/** @param {string} heading A move's character. */
export const compass = (heading) =>
  say(`compass.${/** @type {"W" | "N" | "E" | "S" | "↖" | "↗" | "↘" | "↙"} */ (heading)}`);
