import { diagonalsOf, specialSentence, specialsOn } from "../rules/specials.js";
import { useApp } from "../ui/context.js";
import { Dialog } from "../ui/controls/Dialog.jsx";
import { SquarePicture } from "../ui/controls/SquarePicture.jsx";
import { joined, say } from "../words/say.js";

/** The rules of the board on show, with a line for each kind of special square that it has. */
export function LegendDialog() {
  const puzzle = useApp().editor.settled.value;
  const { rules } = puzzle;
  const diagonals = diagonalsOf(puzzle);
  const kinds = new Map(specialsOn(puzzle).map(({ kind, content }) => [kind, content]));
  return (
    <Dialog title={say("play.legend")}>
      <p>{joined([say(`${rules}.about`), diagonals && say(`diagonals.${diagonals}.about`)])}</p>
      <ul class="special-legend">
        {[...kinds].map(([kind, content]) => (
          <li key={kind}>
            <SquarePicture rules={rules} content={content} />
            <p>
              <strong>{say(`special.${kind}`)}</strong> {specialSentence(rules, kind)}
            </p>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
