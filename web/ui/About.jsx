import { STATEMENTS } from "../model/examples.js";
import { useApp } from "./app.js";
import { RULE_WORDS } from "./wording.js";

export function About() {
  const { editor, engine } = useApp();
  const { task, routes } = RULE_WORDS[editor.settled.value.rules];
  return (
    <section class="about" aria-label="How it works">
      <p>
        {task} {routes}
      </p>
      <p>Click or drag on the board to draw. Drag the start or the goal to move it.</p>
      <p class="examples">
        {STATEMENTS.map(({ title, input, index }) => (
          <button
            key={title}
            type="button"
            class="link"
            onClick={() => editor.open(engine.quick.read(input).puzzles, index)}
          >
            {title}
          </button>
        ))}
      </p>
    </section>
  );
}
