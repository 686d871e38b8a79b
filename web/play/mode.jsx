/** @import { ModeParts, Shortcut } from "../ui/mode.js" */
import { say } from "../words/say.js";
import { LevelsDialog } from "./LevelsDialog.jsx";
import { Overlay } from "./Overlay.jsx";
import { PlayPanel } from "./PlayPanel.jsx";

/** @param {"W" | "N" | "E" | "S"} move @param {string[]} keys @returns {Shortcut} */
const going = (move, ...keys) => ({
  keys,
  does: say(`play.key.${move}`),
  run: (app) => app.game.move(move),
  withShift: (app) => app.game.run(move),
});

/** @type {ModeParts} */
export const play = {
  Overlay,
  Controls: PlayPanel,
  shortcuts: () => [
    {
      title: say("play.game"),
      shortcuts: [
        going("W", "ArrowLeft", "A"),
        going("N", "ArrowUp", "W"),
        going("E", "ArrowRight", "D"),
        going("S", "ArrowDown", "S"),
        { keys: ["Shift+Arrows"], does: say("play.key.run") },
        { keys: ["U", "Ctrl+Z"], does: say("page.undo"), run: (app) => app.game.undo() },
        { keys: ["R"], does: say("play.restart"), run: (app) => app.game.restart() },
        { keys: ["H"], does: say("play.hint"), run: (app) => app.game.askHint() },
        {
          keys: ["L"],
          does: say("levels.title"),
          run: (app) => (app.dialog.value = <LevelsDialog />),
        },
      ],
    },
  ],
};
