import { preferences, preferencesFrom } from "../words/preferences.js";

const KEY = "cornice.preferences";
const VERSION = 1;

/** Blocked or damaged storage counts as empty: these are quick to choose again. */
function stored() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "{}") ?? {};
  } catch {
    return {};
  }
}

/** Keeps the preferences the same from visit to visit, and from tab to tab. */
export function keepPreferences() {
  let loaded = preferencesFrom(stored());
  preferences.value = loaded;
  addEventListener("storage", ({ key }) => {
    if (key !== KEY) return;
    loaded = preferencesFrom(stored());
    preferences.value = loaded;
  });
  preferences.subscribe((chosen) => {
    if (chosen === loaded || stored().version > VERSION) return;
    try {
      localStorage.setItem(KEY, JSON.stringify({ version: VERSION, ...chosen }));
    } catch {
      // The choice still holds for this visit.
    }
  });
}
