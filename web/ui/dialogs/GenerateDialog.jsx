/** @import { GenerateOptions, Rules } from "../../model/types.js" */
import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { figure, messageOf, sentence } from "../../model/words.js";
import { useApp } from "../app.js";
import { Choice } from "../controls/Choice.jsx";
import { Dialog } from "../controls/Dialog.jsx";
import { useLane } from "../controls/useLane.js";
import { RULE_OPTIONS } from "../wording/puzzles.js";

/** @type {[NonNullable<GenerateOptions["style"]>, string][]} */
const STYLES = [
  ["winding", "Winding"],
  ["unbiased", "Unbiased"],
  ["braided", "Braided, with loops"],
  ["rooms", "Rooms"],
  ["scattered", "Scattered walls"],
];

const LARGEST_SEED = 2 ** 32 - 1;
const SUGGESTED_SEEDS = 1_000_000;

/** The last order for each rule set, which outlasts the dialog. */
const orders = signal(
  /** @type {Record<Rules, GenerateOptions>} */ ({
    maze: { rules: "maze", width: 31, height: 21, style: "winding", confound: false },
    curling: { rules: "curling", width: 9, height: 8, throws: 6, unique: true },
    ice: { rules: "ice", width: 12, height: 10, throws: 9, unique: true },
  }),
);

export function GenerateDialog() {
  const app = useApp();
  const lane = useLane();
  const [rules, setRules] = useState(app.editor.settled.peek().rules);
  const [seed, setSeed] = useState(() => Math.floor(Math.random() * SUGGESTED_SEEDS));
  const [working, setWorking] = useState("");
  const [problem, setProblem] = useState("");
  const order = orders.value[rules];
  const { maxSide } = app.engine.rules[rules];
  /** @param {Partial<GenerateOptions>} change */
  const amend = (change) => (orders.value = { ...orders.value, [rules]: { ...order, ...change } });

  /** @param {Event} event */
  async function generate(event) {
    event.preventDefault();
    setProblem("");
    setWorking("Generating…");
    try {
      const puzzle = await lane.run(
        (service) => service.generate({ ...order, seed }),
        ({ best }) =>
          setWorking(
            best ? `Generating; the nearest par so far is ${figure(best)}…` : "Generating…",
          ),
      );
      if (!puzzle) return;
      app.open([{ ...puzzle, name: `Seed ${seed}` }], { play: app.playing.peek() });
    } catch (error) {
      setProblem(sentence(messageOf(error)));
      setWorking("");
    }
  }

  function cancel() {
    lane.cancel();
    setWorking("");
  }

  return (
    <Dialog title="Generate a puzzle">
      <form class="order" onSubmit={generate}>
        <Choice label="Rules" value={rules} options={RULE_OPTIONS} onChange={setRules} />
        <Whole
          label="Width"
          value={order.width}
          max={maxSide}
          onInput={(width) => amend({ width })}
        />
        <Whole
          label="Height"
          value={order.height}
          max={maxSide}
          onInput={(height) => amend({ height })}
        />
        {order.style ? (
          <>
            <Choice
              label="Style"
              value={order.style}
              options={STYLES}
              onChange={(style) => amend({ style })}
            />
            <Tick
              label="Confound both hands"
              value={order.confound}
              onChange={(confound) => amend({ confound })}
            />
          </>
        ) : (
          <>
            <Whole
              label="Par"
              value={order.throws}
              max={app.engine.limits.throws}
              onInput={(throws) => amend({ throws })}
            />
            <Tick
              label="Only one best solution"
              value={order.unique}
              onChange={(unique) => amend({ unique })}
            />
          </>
        )}
        <Whole label="Seed" value={seed} min={0} max={LARGEST_SEED} onInput={setSeed} />
        <p role="status" class={problem ? "problem" : "hint"}>
          {problem || working || "The same seed and choices always give the same puzzle."}
        </p>
        <div class="buttons">
          {working && (
            <button type="button" onClick={cancel}>
              Cancel
            </button>
          )}
          <button type="submit" class="primary">
            Generate
          </button>
        </div>
      </form>
    </Dialog>
  );
}

/** @param {{ label: string, value?: number, min?: number, max: number, onInput: (value: number) => void }} props */
const Whole = ({ label, value, min = 1, max, onInput }) => (
  <label class="choice">
    <span>{label}</span>
    <input
      type="number"
      required
      {...{ min, max, value: Number.isNaN(value) ? "" : value }}
      onInput={(event) => onInput(event.currentTarget.valueAsNumber)}
    />
  </label>
);

/** @param {{ label: string, value?: boolean, onChange: (value: boolean) => void }} props */
const Tick = ({ label, value, onChange }) => (
  <label>
    <input type="checkbox" checked={value} onChange={() => onChange(!value)} />
    {label}
  </label>
);
