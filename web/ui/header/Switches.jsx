/** @import { Rules } from "../../model/types.js" */
import { useApp } from "../app.js";
import { RULE_OPTIONS, RULE_WORDS } from "../wording/puzzles.js";

export const Switches = () => (
  <div class="switches">
    <RulesSwitch />
    <ModeSwitch />
  </div>
);

function RulesSwitch() {
  const app = useApp();
  const puzzle = app.editor.settled.value;

  /** @param {Rules} rules */
  function objectionTo(rules) {
    const { maxSide } = app.engine.rules[rules];
    if (Math.max(puzzle.width, puzzle.height) > maxSide) {
      return `${RULE_WORDS[rules].title} needs a board of at most ${maxSide} × ${maxSide}.`;
    }
    return app.playing.value && rules !== puzzle.rules
      ? "Go to Edit to change the rules."
      : undefined;
  }

  return (
    <fieldset class="segments" aria-label="Rules">
      {RULE_OPTIONS.map(([rules, title]) => {
        const objection = objectionTo(rules);
        // Not `disabled`, which would keep the reason from a finger or a keyboard.
        return (
          <button
            key={rules}
            type="button"
            aria-pressed={rules === puzzle.rules}
            aria-disabled={Boolean(objection)}
            title={objection}
            onClick={() => (objection ? app.say(objection) : app.switchRules(rules))}
          >
            {title}
          </button>
        );
      })}
    </fieldset>
  );
}

function ModeSwitch() {
  const { playing } = useApp();
  return (
    <fieldset class="segments" aria-label="Mode">
      <button type="button" aria-pressed={!playing.value} onClick={() => (playing.value = false)}>
        Edit
      </button>
      <button type="button" aria-pressed={playing.value} onClick={() => (playing.value = true)}>
        Play
      </button>
    </fieldset>
  );
}
