/** @import { Content } from "../model/edits.js" */
/** @import { Puzzle, Rules } from "../model/types.js" */
/** @import { App } from "../page/app.js" */
/** @import { InkKind } from "./inks.js" */
import { specialName, specialSentence } from "../rules/specials.js";
import { nextPortal } from "../ui/board/gestures.js";
import { useApp } from "../ui/context.js";
import { SquarePicture } from "../ui/controls/SquarePicture.jsx";
import { joined, say } from "../words/say.js";
import { useDraw } from "./draw.js";
import { portals } from "./inks.js";
import "./palette.css";

/** What the tools put down, where the rules have more than walls. */
export function Palette() {
  const app = useApp();
  const { inks, pen } = useDraw();
  const puzzle = app.editor.settled.value;
  const { rules } = puzzle;
  const inHand = inks.kind.value;
  if (inks.kinds.value.length < 2) return null;

  /** @param {InkKind} kind @param {Content} [variant] */
  function choose(kind, variant) {
    inks.choose(kind, variant);
    if (pen.tool.peek() === "resize") pen.tool.value = "brush";
  }

  return (
    <section class="palette" aria-label={say("palette.title")}>
      <div class="swatches">
        {inks.kinds.value.map((kind) => (
          <Swatch
            key={kind}
            {...{ rules, content: inks.contentOf(kind), label: kindName(rules, kind) }}
            pressed={kind === inHand}
            onClick={() => choose(kind)}
          />
        ))}
      </div>
      <div class="in-hand">
        <div class="swatches">
          {inks.variants.map((special) => (
            <Swatch
              key={special.symbol}
              {...{ rules, content: special.content, label: specialName(special) }}
              pressed={special.content === inks.contentOf(inHand)}
              onClick={() => choose(inHand, special.content)}
            />
          ))}
        </div>
        <p class="hint" aria-live="polite">
          <strong>{kindName(rules, inHand)}</strong> {explanation(app, puzzle, inHand)}
        </p>
      </div>
    </section>
  );
}

/** @param {{ rules: Rules, content: Content, label: string, pressed: boolean, onClick: () => void }} props */
const Swatch = ({ rules, content, label, pressed, onClick }) => (
  <button type="button" aria-label={label} title={label} aria-pressed={pressed} onClick={onClick}>
    <SquarePicture rules={rules} content={content} />
  </button>
);

/** @param {Rules} rules @param {InkKind} kind */
function kindName(rules, kind) {
  if (kind !== "wall") return say(`special.${kind}`);
  return say(`${rules}.wall`).replace(/^./, (first) => first.toUpperCase());
}

/** @param {App} app @param {Puzzle} puzzle @param {InkKind} kind */
function explanation({ engine }, puzzle, kind) {
  if (kind === "wall" || kind === "open") return say(`palette.${kind}`);
  const does = specialSentence(puzzle.rules, kind);
  if (kind === "portal") {
    const next = nextPortal(puzzle, portals());
    if (next?.isTwin) return say("palette.twin");
    return next ? joined([does, say("palette.pair")]) : say("palette.noPortal");
  }
  if (kind !== "key" && kind !== "gem") return does;
  const count = engine.quick.mostCollectables(puzzle.width, puzzle.height);
  return joined([does, say("palette.most", { count })]);
}
