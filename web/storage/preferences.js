import { preferences, preferencesFrom } from "../words/preferences.js";
import { recordIn } from "./storedJson.js";

const KEY = "cornice.preferences";
const VERSION = 1;

const stored = () => recordIn("localStorage", KEY);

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
