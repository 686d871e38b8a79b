/** @import { Rules } from "../model/types.js" */
import { FolderOpen, Link } from "lucide-preact";
import { useApp } from "./app.js";
import { ImportDialog } from "./ImportDialog.jsx";
import logo from "./logo.svg";
import { MainMenu } from "./MainMenu.jsx";
import { NameField } from "./NameField.jsx";
import { ShareDialog } from "./ShareDialog.jsx";
import { RULE_WORDS } from "./wording.js";

export function Header() {
  const { dialog } = useApp();
  return (
    <header>
      <h1>
        <img src={logo} alt="" width="28" height="28" />
        <span>Cornice</span>
      </h1>
      <NameField />
      <div class="switches">
        <RulesSwitch />
      </div>
      <div class="actions">
        <button type="button" onClick={() => (dialog.value = <ImportDialog />)}>
          <FolderOpen />
          <span class="wide-only">Import</span>
        </button>
        <button type="button" class="primary" onClick={() => (dialog.value = <ShareDialog />)}>
          <Link />
          <span class="wide-only">Share</span>
        </button>
        <MainMenu />
      </div>
    </header>
  );
}

function RulesSwitch() {
  const app = useApp();
  const puzzle = app.editor.settled.value;
  return (
    <fieldset class="segments" aria-label="Rules">
      {Object.entries(app.engine.rules).map(([name, { maxSide }]) => {
        const rules = /** @type {Rules} */ (name);
        const { title } = RULE_WORDS[rules];
        const tooLarge = Math.max(puzzle.width, puzzle.height) > maxSide;
        const reason = `${title} needs a board of at most ${maxSide} × ${maxSide}.`;
        // Not `disabled`, which would keep the reason from a finger or a keyboard.
        return (
          <button
            key={rules}
            type="button"
            aria-pressed={rules === puzzle.rules}
            aria-disabled={tooLarge}
            title={tooLarge ? reason : undefined}
            onClick={() => (tooLarge ? app.say(reason) : app.switchRules(rules))}
          >
            {title}
          </button>
        );
      })}
    </fieldset>
  );
}
