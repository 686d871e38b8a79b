// What this tab was showing. It is written at once, so a reload cannot come too soon for it.

/**
 * @typedef {object} TabNote
 * @property {string} [fragment] Of the address, as the page last left it.
 * @property {string} [key] The draft as last saved.
 * @property {boolean} [owned] An edit replaces that draft.
 * @property {string} [nextKey] The save that is under way.
 * @property {boolean} [unsaved]
 * @property {number} [index]
 * @property {string} [text] The boards, if they are small.
 */

const NAME = "cornice-tab-1";

/** @returns {TabNote} */
export function tabNote() {
  try {
    return JSON.parse(sessionStorage.getItem(NAME) ?? "{}") ?? {};
  } catch {
    return {};
  }
}

/** @param {TabNote} fields */
export function noteInTab(fields) {
  try {
    sessionStorage.setItem(NAME, JSON.stringify({ ...tabNote(), ...fields }));
  } catch {
    // A reload then goes by the address, or by the latest draft.
  }
}
