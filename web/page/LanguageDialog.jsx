import { useApp } from "../ui/context.js";
import { Dialog } from "../ui/controls/Dialog.jsx";
import { LANGUAGES, language, languageName } from "../words/languages.js";
import { prefer } from "../words/preferences.js";
import { say } from "../words/say.js";

export function LanguageDialog() {
  const { dialog } = useApp();
  /** @param {string} tag */
  function choose(tag) {
    prefer({ language: tag });
    dialog.value = null;
  }
  return (
    <Dialog title={say("language.title")}>
      <div class="segments">
        {Object.keys(LANGUAGES).map((tag) => (
          <button
            key={tag}
            type="button"
            lang={tag}
            aria-pressed={tag === language.value}
            onClick={() => choose(tag)}
          >
            {languageName(tag)}
          </button>
        ))}
      </div>
    </Dialog>
  );
}
