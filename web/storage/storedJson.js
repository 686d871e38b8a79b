/**
 * The object that is stored as JSON. Blocked or damaged storage counts as empty.
 * @param {"localStorage" | "sessionStorage"} place By name, since even reaching it can throw.
 * @param {string} key
 */
export function recordIn(place, key) {
  try {
    return JSON.parse(globalThis[place].getItem(key) ?? "{}") ?? {};
  } catch {
    return {};
  }
}
