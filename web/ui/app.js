/** @import { ComponentChild } from "preact" */
/** @import { Engine } from "../engine/engine.js" */
/** @import { Sheet } from "../model/editor.js" */
/** @import { Puzzle, RouteName, Rules } from "../model/types.js" */
import { batch, computed, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { solvedScene } from "../canvas/scene.js";
import { Stage } from "../canvas/stage.js";
import { Solving } from "../engine/solving.js";
import { Editor } from "../model/editor.js";
import { ROUTE_NAMES } from "../model/types.js";
import { messageOf } from "../model/words.js";
import { Gallery } from "../play/gallery.js";
import { Game } from "../play/game.js";
import { gameScene } from "../play/scene.js";
import { Playback } from "../timeline/playback.js";
import { Cursor } from "../tools/cursor.js";
import { Pen } from "../tools/pen.js";
import { listenToBoard } from "./board/boardInput.js";
import { Session } from "./session.js";

/** The page's parts, joined up, and the interface state that they share. */
export class App {
  notice = signal(
    /** @type {{ text: string, problem?: boolean, lasting?: boolean } | null} */ (null),
  );
  dialog = signal(/** @type {ComponentChild} */ (null));
  hiddenRoutes = signal(/** @type {RouteName[]} */ ([]));
  playing = signal(false);
  showsBeyondLimit = signal(false);
  usesCursor = signal(false);
  /** For a screen reader. */
  announcement = signal("");
  /** The throw limit that comes back with a rule set. @type {Map<Rules, number | null>} */
  #limits = new Map();

  /** @param {Engine} engine */
  static async start(engine) {
    const session = new Session(engine);
    return new App(engine, session, await session.firstSheet());
  }

  /** @param {Engine} engine @param {Session} session @param {Sheet} sheet */
  constructor(engine, session, sheet) {
    this.engine = engine;
    this.drafts = session.drafts;
    this.editor = new Editor(sheet);
    this.solving = new Solving(engine, this.editor.puzzle);
    /** The answer on the board. */
    this.answer = computed(() => {
      const { answer, beyond } = this.solving.shown.value;
      return (this.showsBeyondLimit.value && beyond) || answer;
    });
    this.puzzle = computed(() => this.solving.shown.value.puzzle);
    this.shownRoutes = computed(() =>
      ROUTE_NAMES.filter((name) => !this.hiddenRoutes.value.includes(name)),
    );
    this.playback = new Playback(engine, this.puzzle, this.answer, this.shownRoutes);
    this.game = new Game(engine, this.editor.settled);
    this.gallery = new Gallery(engine);
    this.playing.subscribe(() => this.playback.rest());
    this.game.standing.subscribe((standing) => standing === "won" && this.#recordWin());
    this.stage = new Stage(computed(() => this.#scene()));
    this.pen = new Pen(this.editor);
    this.cursor = new Cursor(this.editor, this.pen);
    listenToBoard(this);
    session.follow(this);
  }

  /** @param {string} text */
  say(text) {
    this.notice.value = { text };
  }

  /** A lasting problem stays on show when another board is opened. @param {string} text */
  complain(text, { lasting = false } = {}) {
    this.notice.value = { text, problem: true, lasting };
  }

  /** Replaces the boards and the mode at once, so that no route shows in between. @param {Puzzle[]} puzzles */
  open(puzzles, { index = 0, play = false } = {}) {
    batch(() => {
      this.editor.open(puzzles, index);
      this.game.restart();
      this.playing.value = play;
      this.dialog.value = null;
      if (!this.notice.peek()?.lasting) this.notice.value = null;
    });
    // On a phone the panel is below the board, and the closing dialog hands the focus back to it.
    requestAnimationFrame(() => scrollTo(0, 0));
  }

  /** @param {Rules} rules */
  switchRules(rules) {
    this.editor.edit((puzzle) => {
      if (puzzle.rules === rules) return puzzle;
      this.#limits.set(puzzle.rules, puzzle.maxThrows);
      const limit = this.#limits.get(rules);
      const maxThrows = limit === undefined ? this.engine.rules[rules].defaultLimit : limit;
      return { ...puzzle, rules, maxThrows };
    });
  }

  #recordWin() {
    try {
      this.gallery.recordWin(this.game.puzzle.peek());
    } catch (error) {
      this.complain(`This win will not be remembered: ${messageOf(error)}.`);
    }
  }

  #scene() {
    if (this.playing.value) return gameScene(this.game);
    const layers = this.playback.film.value?.layers(this.playback.position.value);
    if (layers) return { board: this.puzzle.value, layers };
    return solvedScene(this.puzzle.value, this.answer.value, this.shownRoutes.value);
  }
}

export const AppContext = createContext(/** @type {App | null} */ (null));

export const useApp = () => /** @type {App} */ (useContext(AppContext));
