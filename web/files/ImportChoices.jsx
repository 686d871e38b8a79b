/** @import { Choices, Meaning, Preview } from "../model/types.js" */

import { ruleOptions } from "../rules/index.js";
import { Choice } from "../ui/controls/Choice.jsx";
import { say } from "../words/say.js";

/** @type {Meaning[]} */
const MEANINGS = ["wall", "open", "start", "goal"];

/**
 * What the reader took the format, the rules and each symbol to be, for the user to overrule.
 * @param {{ preview: Preview, choices: Choices, onChange: (choices: Choices) => void }} props
 */
export function ImportChoices({ preview, choices, onChange }) {
  const { format, formats, symbols, puzzles } = preview;
  if (formats.length === 0) return null;
  return (
    <div class="choices">
      {formats.length > 1 && (
        <Choice
          label={say("import.format")}
          value={format}
          options={formats.map(({ name, title }) => [name, title])}
          onChange={(name) => onChange({ rules: choices.rules, format: name })}
        />
      )}
      <Choice
        label={say("page.rules")}
        value={choices.rules ?? puzzles[0]?.rules ?? ""}
        options={ruleOptions()}
        onChange={(rules) => onChange({ ...choices, rules })}
      />
      {symbols.map(({ symbol, meaning }) => (
        <Choice
          key={symbol}
          label={<code>{symbol.trim() || say("import.space")}</code>}
          value={meaning}
          options={(format === "picture" ? MEANINGS.slice(0, 2) : MEANINGS).map((option) => [
            option,
            say(`import.${option}`),
          ])}
          onChange={(next) =>
            onChange({ ...choices, symbols: { ...choices.symbols, [symbol]: next } })
          }
        />
      ))}
    </div>
  );
}
