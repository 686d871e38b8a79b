// Who this tab is, and what it shows. The note outlasts a reload, and is written at once.

import { newId } from "../model/workspace.js";
import { recordIn } from "./storedJson.js";

/**
 * @typedef {object} TabNote
 * @property {string[]} [names] This tab's, then those of the tabs that it is a duplicate of.
 * @property {boolean} [open] A page is using the first name.
 * @property {string} [id] The workspace on show.
 */

const KEY = "cornice-tab-2";

/** @returns {TabNote} */
export const tabNote = () => recordIn("sessionStorage", KEY);

/** @param {TabNote} fields */
export function noteInTab(fields) {
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ ...tabNote(), ...fields }));
  } catch {
    // A reload then goes by the address, or by the latest draft.
  }
}

/** A duplicated tab inherits a note that is still in use, and so takes a name of its own. */
export function claimTab() {
  const { names = [], open = true } = tabNote();
  const claimed = open ? [newId(), ...names] : names;
  noteInTab({ names: claimed, open: true });
  addEventListener("pagehide", () => noteInTab({ open: false }));
  addEventListener("pageshow", () => noteInTab({ open: true }));
  return claimed;
}
