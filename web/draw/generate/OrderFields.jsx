// What can be ordered under each rule set: it has a field for whatever its first order names.

/** @import { GenerateOptions, MazeStyle } from "../../model/types.js" */
import { useMemo } from "preact/hooks";
import { allSpecials } from "../../rules/specials.js";
import { useApp } from "../../ui/context.js";
import { Segments } from "../../ui/controls/Segments.jsx";
import { SquarePicture } from "../../ui/controls/SquarePicture.jsx";
import { Thumbnail } from "../../ui/controls/Thumbnail.jsx";
import { figure, say } from "../../words/say.js";

/** @typedef {{ order: GenerateOptions, amend: (change: Partial<GenerateOptions>) => void }} Props */

const STYLES = /** @type {const} */ (["winding", "unbiased", "braided", "rooms", "scattered"]);
const KINDS = /** @type {const} */ (["rough", "arrow", "portal", "key", "gem"]);
const DIAGONALS = /** @type {const} */ (["none", "king", "octile"]);
const SAMPLE = /** @type {const} */ ({ rules: "maze", width: 15, height: 11 });

/** @param {Props} props */
export function OrderFields({ order, amend }) {
  const { engine } = useApp();
  const { maxSide } = engine.rules[order.rules];
  const { style, kinds, keys, diagonals, throws } = order;
  const doors = allSpecials().filter(({ kind }) => kind === "door");
  return (
    <>
      {style && (
        <fieldset class="looks" aria-label={say("generate.style")}>
          {STYLES.map((option) => (
            <button
              key={option}
              type="button"
              aria-pressed={option === style}
              onClick={() => amend({ style: option })}
            >
              <StyleSample style={option} />
              {say(`generate.${option}`)}
            </button>
          ))}
        </fieldset>
      )}
      {kinds && <Kinds order={order} amend={amend} />}
      <div class="row">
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
        {throws !== undefined && (
          <Whole
            label={say("page.par")}
            value={throws}
            max={engine.limits.throws}
            onInput={(throws) => amend({ throws })}
          />
        )}
      </div>
      {keys !== undefined && (
        <Setting
          label={say("generate.keys")}
          value={keys}
          options={[
            [0, say("generate.country")],
            ...doors.map((_, at) => /** @type {[number, string]} */ ([at + 1, figure(at + 1)])),
          ]}
          onChange={(keys) => amend({ keys })}
        />
      )}
      {diagonals && (
        <Setting
          label={say("diagonals.title")}
          value={diagonals}
          options={DIAGONALS.map((option) => [option, say(`diagonals.${option}`)])}
          onChange={(diagonals) => amend({ diagonals })}
        />
      )}
    </>
  );
}

/** Those that few people need. @param {Props} props */
export const RareFields = ({ order: { confound, unique }, amend }) => (
  <>
    {confound !== undefined && (
      <Tick
        label={say("generate.confound")}
        value={confound}
        onChange={(confound) => amend({ confound })}
      />
    )}
    {unique !== undefined && (
      <Tick
        label={say("generate.unique")}
        value={unique}
        onChange={(unique) => amend({ unique })}
      />
    )}
  </>
);

/** @param {{ style: MazeStyle }} props */
function StyleSample({ style }) {
  const { quick } = useApp().engine;
  return <Thumbnail puzzle={useMemo(() => quick.generate({ ...SAMPLE, style }), [style])} />;
}

/** @param {Props} props */
function Kinds({ order: { rules, kinds = [] }, amend }) {
  /** @param {(typeof KINDS)[number]} kind */
  const toggle = (kind) =>
    amend({ kinds: KINDS.filter((other) => kinds.includes(other) !== (other === kind)) });
  return (
    <fieldset class="looks" aria-label={say("generate.kinds")}>
      {KINDS.map((kind) => (
        <button
          key={kind}
          type="button"
          aria-pressed={kinds.includes(kind)}
          onClick={() => toggle(kind)}
        >
          <SquarePicture
            rules={rules}
            content={allSpecials().find((row) => row.kind === kind)?.content ?? 0}
          />
          {say(`special.${kind}`)}
        </button>
      ))}
    </fieldset>
  );
}

/** @template T @param {Parameters<typeof Segments<T>>[0]} props */
export const Setting = (props) => (
  <div class="setting">
    <span>{props.label}</span>
    <Segments {...props} />
  </div>
);

/** @param {{ label: string, value?: number, min?: number, max: number, onInput: (value: number) => void }} props */
export const Whole = ({ label, value, min = 1, max, onInput }) => (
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

/** @param {{ label: string, value: boolean, onChange: (value: boolean) => void }} props */
export const Tick = ({ label, value, onChange }) => (
  <label>
    <input type="checkbox" checked={value} onInput={() => onChange(!value)} />
    {label}
  </label>
);
