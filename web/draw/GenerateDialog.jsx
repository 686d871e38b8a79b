/** @import { GenerateOptions, Puzzle, Rules } from "../model/types.js" */
import { signal } from "@preact/signals";
import { useRef, useState } from "preact/hooks";
import { addToPack } from "../files/fileActions.js";
import { ruleOptions, ruleSetOf } from "../rules/index.js";
import { useApp } from "../ui/context.js";
import { Choice } from "../ui/controls/Choice.jsx";
import { Dialog } from "../ui/controls/Dialog.jsx";
import { useWorker } from "../ui/controls/useWorker.js";
import { say, sentence } from "../words/say.js";

const STYLES = /** @type {const} */ (["winding", "unbiased", "braided", "rooms", "scattered"]);

const LARGEST_SEED = 2 ** 32 - 1;
const SUGGESTED_SEEDS = 1_000_000;

/** The last order for each rule set, which outlasts the dialog. */
const orders = signal(/** @type {Partial<Record<Rules, GenerateOptions>>} */ ({}));

export function GenerateDialog() {
  const app = useApp();
  const worker = useWorker();
  const form = useRef(/** @type {HTMLFormElement | null} */ (null));
  const [rules, setRules] = useState(app.editor.settled.peek().rules);
  const [seed, setSeed] = useState(() => Math.floor(Math.random() * SUGGESTED_SEEDS));
  const [working, setWorking] = useState("");
  const [problem, setProblem] = useState("");
  const order = orders.value[rules] ?? { ...ruleSetOf({ rules }).order, rules };
  const { maxSide } = app.engine.rules[rules];
  /** @param {Partial<GenerateOptions>} change */
  const amend = (change) => (orders.value = { ...orders.value, [rules]: { ...order, ...change } });

  /** @param {(puzzles: Puzzle[]) => void} deliver */
  async function generate(deliver) {
    // The browser's own complaint would be in the browser's language.
    const wrong = form.current?.querySelector("input:invalid");
    if (wrong instanceof HTMLInputElement) {
      const { name: label, min, max } = wrong;
      wrong.focus();
      return setProblem(sentence(say("page.notWhole", { label, min: +min, max: +max })));
    }
    setProblem("");
    setWorking(say("generate.working"));
    try {
      const puzzle = await worker.run(
        (service) => service.generate({ ...order, seed }),
        ({ best }) =>
          setWorking(best ? say("generate.nearest", { best }) : say("generate.working")),
      );
      if (puzzle) deliver([{ ...puzzle, name: say("generate.name", { seed: String(seed) }) }]);
    } catch (error) {
      setProblem(sentence(error));
      setWorking("");
    }
  }

  /** @param {Event} event */
  function replace(event) {
    event.preventDefault();
    generate((puzzles) => app.open(puzzles));
  }

  /** It is no submit button, so that Enter always replaces. */
  const add = () => generate((puzzles) => addToPack(app, puzzles));

  /** Whatever was found or refused belongs to the choices before. */
  function cancel() {
    worker.cancel();
    setProblem("");
    setWorking("");
  }

  return (
    <Dialog title={say("generate.title")}>
      <form ref={form} class="order" noValidate onSubmit={replace} onInput={cancel}>
        <Choice
          label={say("page.rules")}
          value={rules}
          options={ruleOptions()}
          onChange={setRules}
        />
        <Whole
          label={say("page.width")}
          value={order.width}
          max={maxSide}
          onInput={(width) => amend({ width })}
        />
        <Whole
          label={say("page.height")}
          value={order.height}
          max={maxSide}
          onInput={(height) => amend({ height })}
        />
        {order.style ? (
          <>
            <Choice
              label={say("generate.style")}
              value={order.style}
              options={STYLES.map((style) => [style, say(`generate.${style}`)])}
              onChange={(style) => amend({ style })}
            />
            <Tick
              label={say("generate.confound")}
              value={order.confound}
              onChange={(confound) => amend({ confound })}
            />
          </>
        ) : (
          <>
            <Whole
              label={say("page.par")}
              value={order.throws}
              max={app.engine.limits.throws}
              onInput={(throws) => amend({ throws })}
            />
            <Tick
              label={say("generate.unique")}
              value={order.unique}
              onChange={(unique) => amend({ unique })}
            />
          </>
        )}
        <Whole
          label={say("generate.seed")}
          value={seed}
          min={0}
          max={LARGEST_SEED}
          onInput={setSeed}
        />
        <p role="status" class={problem ? "problem" : "hint"}>
          {problem || working || say("generate.repeatable")}
        </p>
        <div class="buttons">
          <button type="button" aria-disabled={!working} onClick={() => working && cancel()}>
            {say("page.cancel")}
          </button>
          {!app.mode.value.isGame && (
            <button type="button" onClick={add}>
              {say("pack.addTo")}
            </button>
          )}
          <button type="submit" class="primary">
            {say("generate.action")}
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
      name={label}
      required
      {...{ min, max, value: Number.isNaN(value) ? "" : value }}
      onInput={(event) => onInput(event.currentTarget.valueAsNumber)}
    />
  </label>
);

/** @param {{ label: string, value?: boolean, onChange: (value: boolean) => void }} props */
const Tick = ({ label, value, onChange }) => (
  <label>
    <input type="checkbox" checked={value} onInput={() => onChange(!value)} />
    {label}
  </label>
);
