/** @import { Choices, Preview } from "../model/types.js" */

import { ruleOptions } from "../rules/index.js";
import { allSpecials, specialName } from "../rules/specials.js";

import { Choice } from "../ui/controls/Choice.jsx";
import { errorText, say } from "../words/say.js";

const MEANINGS = /** @type {const} */ (["wall", "open", "start", "goal"]);

/**
 * What the reader took the format, the rules and each symbol to be, for the user to overrule.
 * @param {{ preview: Preview, choices: Choices, onChange: (choices: Choices) => void }} props
 */
export function ImportChoices({ preview, choices, onChange }) {
  const { format, formats, symbols, puzzles } = preview;

  if (formats.length === 0) return null;
  /** A shade of a picture is only wall or open. @type {[string, string][]} */
  const meanings = MEANINGS.slice(0, format === "pixels" ? 2 : undefined).map((name) => [
    name,
    say(`import.${name}`),
  ]);
  for (const special of format === "pixels" ? [] : allSpecials())
    meanings.push([special.symbol, specialName(special)]);
  /** @type {[string, string][]} */
  const labels = formats.map(({ name, label }) => [name, errorText(label)]);
  const alike = puzzles.every((puzzle) => puzzle.rules === puzzles[0].rules);
  const guessed = (alike && puzzles[0]?.rules) || "";
  const walls = symbols.filter(({ meaning }) => meaning === "wall");
  const opens = symbols.filter(({ meaning }) => meaning === "open");
  function swap() {
    const swapped = { [walls[0].symbol]: "open", [opens[0].symbol]: "wall" };
    onChange({ ...choices, legend: { ...choices.legend, ...swapped } });
  }
  return (
    <div class="choices">
      {formats.length > 1 && (
        <Choice
          label={say("import.format")}
          value={format}
          options={format ? labels : [["", say("import.chooseFormat")], ...labels]}
          onChange={(name) =>
            onChange({ rules: choices.rules, block: choices.block, format: name })
          }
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
            options={meanings}
            onChange={(next) =>
              onChange({ ...choices, legend: { ...choices.legend, [symbol]: next } })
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
