/** @import { Choices, Meaning, Preview } from "../model/types.js" */

import { ruleOptions } from "../rules/index.js";
import { Choice } from "../ui/controls/Choice.jsx";
import { errorText, say } from "../words/say.js";

/** @type {Meaning[]} */
const MEANINGS = ["wall", "open", "start", "goal"];

/**
 * What the reader took the format, the rules and each symbol to be, for the user to overrule.
 * @param {{ preview: Preview, choices: Choices, onChange: (choices: Choices) => void }} props
 */
export function ImportChoices({ preview, choices, onChange }) {
  const { format, formats, symbols, puzzles } = preview;
  if (formats.length === 0) return null;
  const alike = puzzles.every((puzzle) => puzzle.rules === puzzles[0].rules);
  const guessed = (alike && puzzles[0]?.rules) || "";
  const walls = symbols.filter(({ meaning }) => meaning === "wall");
  const opens = symbols.filter(({ meaning }) => meaning === "open");
  function swap() {
    /** @type {Record<string, Meaning>} */
    const swapped = { [walls[0].symbol]: "open", [opens[0].symbol]: "wall" };
    onChange({ ...choices, symbols: { ...choices.symbols, ...swapped } });
  }
  return (
    <div class="choices">
      {formats.length > 1 && (
        <Choice
          label={say("import.format")}
          value={format}
          options={formats.map(({ name, label }) => [name, errorText(label)])}
          onChange={(name) => onChange({ rules: choices.rules, format: name })}
        />
      )}
      <Choice
        label={say("page.rules")}
        value={choices.rules ?? guessed}
        options={
          guessed && !choices.rules
            ? ruleOptions()
            : [["", say("import.anyRules")], ...ruleOptions()]
        }
        onChange={(chosen) => onChange({ ...choices, rules: chosen || undefined })}
      />
      {/* Of two tones one is always the wall, so they can only change places. */}
      {format !== "picture" &&
        symbols.map(({ symbol, meaning }) => (
          <Choice
            key={symbol}
            label={
              format === "pixels" ? (
                say(`import.shade.${/** @type {"dark" | "grey" | "light"} */ (symbol)}`)
              ) : (
                <code>{symbol.trim() || say("import.space")}</code>
              )
            }
            value={meaning}
            options={MEANINGS.map((option) => [option, say(`import.${option}`)])}
            onChange={(next) =>
              onChange({ ...choices, symbols: { ...choices.symbols, [symbol]: next } })
            }
          />
        ))}
      {walls.length === 1 && opens.length === 1 && (
        <button type="button" onClick={swap}>
          {say(format === "picture" ? "import.swapTones" : "import.swapWalls")}
        </button>
      )}
      {preview.emptyEdges && (
        <label>
          <input
            type="checkbox"
            checked={choices.keepEmpty}
            onChange={() => onChange({ ...choices, keepEmpty: !choices.keepEmpty })}
          />
          {say("import.keepEmpty")}
        </label>
      )}
    </div>
  );
}
