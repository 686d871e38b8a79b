// A date is written as 2026-12-25, and its day is counted from 1970-01-01.

export const DAY_MS = 86_400_000;

/** @param {string} date */
export const dayOf = (date) => Date.parse(date) / DAY_MS;

/** @param {number} day */
export const dateOf = (day) => new Date(day * DAY_MS).toISOString().slice(0, 10);
