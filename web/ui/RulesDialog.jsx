import { Info } from "lucide-preact";
import { diagonalsOf, specialSentence, specialsOn } from "../rules/specials.js";
import { joined, say } from "../words/say.js";
import { useApp } from "./context.js";
import { Dialog } from "./controls/Dialog.jsx";
import { IconButton } from "./controls/IconButton.jsx";
import { SquarePicture } from "./controls/SquarePicture.jsx";

export function RulesButton() {
  const { dialog } = useApp();
  const show = () => (dialog.value = <RulesDialog />);
  return <IconButton icon={Info} label={say("play.legend")} onClick={show} />;
}

/** The rules of the board on show, with a line for each kind of special square that it has. */
function RulesDialog() {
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
