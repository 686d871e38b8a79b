/** @import { Choices, Meaning, Preview } from "../../model/types.js" */
import { Choice } from "../controls/Choice.jsx";
import { RULE_OPTIONS } from "../wording/puzzles.js";

/** @type {[Meaning, string][]} */
const MEANINGS = [
  ["wall", "Wall"],
  ["open", "Open"],
  ["start", "Start"],
  ["goal", "Goal"],
];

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
          label="Format"
          value={format}
          options={formats.map(({ name, title }) => [name, title])}
          onChange={(name) => onChange({ rules: choices.rules, format: name })}
        />
      )}
      <Choice
        label="Rules"
        value={choices.rules ?? puzzles[0]?.rules ?? ""}
        options={RULE_OPTIONS}
        onChange={(rules) => onChange({ ...choices, rules })}
      />
      {symbols.map(({ symbol, meaning }) => (
        <Choice
          key={symbol}
          label={<code>{symbol.trim() || "space"}</code>}
          value={meaning}
          options={format === "picture" ? MEANINGS.slice(0, 2) : MEANINGS}
          onChange={(next) =>
            onChange({ ...choices, symbols: { ...choices.symbols, [symbol]: next } })
          }
        />
      ))}
    </div>
  );
}
