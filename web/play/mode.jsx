/** @import { App } from "../page/app.js" */
/** @import { ModeBuilder, Shortcut, ShortcutGroup } from "../ui/mode.js" */
/** @import { Way } from "./sentences.js" */
import { effect } from "@preact/signals";
import { diagonalsOf } from "../rules/specials.js";
import { errorText, say } from "../words/say.js";
import { Game } from "./game.js";
import { LevelsDialog } from "./LevelsDialog.jsx";
import { Overlay } from "./Overlay.jsx";
import { PlayPanel } from "./PlayPanel.jsx";
import { gameScene } from "./scene.js";
import { scoresOf } from "./scores.js";
import { Steering } from "./steering.js";
import { TapToPlay } from "./TapToPlay.jsx";
import "./play.css";

const EmbeddedOverlay = () => (
  <>
    <TapToPlay />
    <Overlay />
  </>
);

/** @type {ModeBuilder} */
export function play(app, active) {
  const { canvas, camera } = app.stage;
  const game = new Game(app, active, scoresOf(app));
  // A hint brings the view back to the player, and a win shows the whole route.
  effect(() => camera.follow(active.value && !game.arrived.value ? game.whereabouts : null));
  game.remark.subscribe((remark) => remark && camera.follow(game.whereabouts));
  game.scores.failure.subscribe((error) => {
    if (error) app.notices.complain("win", say("solved.notStored", { reason: errorText(error) }));
  });
  return {
    controller: game,
    scene: () => gameScene(game),
    pointer: new Steering(game),
    Overlay: app.embedded ? EmbeddedOverlay : Overlay,
    Controls: PlayPanel,
    shortcuts: () => shortcutsOf(app, game),
    boardLabel: () => say("canvas.play"),
    isGame: true,
    carriedOver: () => ({ challenge: true }),
    // Chromium takes a swipe for a fling even where nothing scrolls, and swallows the tap that follows.
    onEnter: (signal) =>
      canvas.addEventListener("touchmove", (event) => event.preventDefault(), { signal }),
  };
}

/** @param {App} app @param {Game} game @returns {ShortcutGroup[]} */
function shortcutsOf({ dialog }, game) {
  /** @param {Way} move @param {string[]} keys @returns {Shortcut} */
  const going = (move, ...keys) => ({
    keys,
    does: say(`play.key.${move}`),
    run: () => game.move(move),
    withShift: () => game.run(move),
  });
  // Round WASD, and round the arrows of a number pad.
  const diagonals = [
    going("↖", "Q", "Home"),
    going("↗", "E", "PageUp"),
    going("↙", "Z", "End"),
    going("↘", "C", "PageDown"),
  ];
  const shortcuts = [
    going("W", "ArrowLeft", "A"),
    going("N", "ArrowUp", "W"),
    going("E", "ArrowRight", "D"),
    going("S", "ArrowDown", "S"),
    ...(diagonalsOf(game.puzzle.value) ? diagonals : []),
    { keys: ["Shift+Arrows"], does: say("play.key.run") },
    { keys: ["U", "Ctrl+Z"], does: say("page.undo"), run: () => game.undo() },
    { keys: ["R"], does: say("play.restart"), run: () => game.restart() },
    { keys: ["H"], does: say("play.hint"), run: () => game.askHint() },
    { keys: ["L"], does: say("levels.title"), run: () => (dialog.value = <LevelsDialog />) },
  ];
  return [{ title: say("play.game"), shortcuts }];
}
