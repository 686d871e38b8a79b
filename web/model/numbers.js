/** @param {number} number */
export const figure = (number) => number.toLocaleString("en");

/** "1 throw", "2 throws". @param {number} count @param {string} noun */
export const counted = (count, noun) => `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;
