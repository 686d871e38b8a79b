/** @import { ComponentChild } from "preact" */
/** @import { Engine } from "../engine/engine.js" */
/** @import { RouteName, Rules } from "../model/types.js" */
import { computed, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { solvedScene } from "../canvas/scene.js";
import { Stage } from "../canvas/stage.js";
import { Solving } from "../engine/solving.js";
import { Editor } from "../model/editor.js";
import { WELCOME } from "../model/examples.js";
import { ROUTE_NAMES } from "../model/types.js";
import { Address } from "../storage/address.js";
import { Cursor } from "../tools/cursor.js";
import { Pen } from "../tools/pen.js";
import { listenToBoard } from "./boardInput.js";

/** The page's parts, joined up, and the interface state that they share. */
export class App {
  notice = signal(/** @type {{ text: string, problem?: boolean } | null} */ (null));
  dialog = signal(/** @type {ComponentChild} */ (null));
  hiddenRoutes = signal(/** @type {RouteName[]} */ ([]));
  showsBeyondLimit = signal(false);
  usesCursor = signal(false);
  /** For a screen reader. */
  announcement = signal("");
  /** The throw limit that comes back with a rule set. @type {Map<Rules, number | null>} */
  #limits = new Map();
  #address;

  /** @param {Engine} engine */
  constructor(engine) {
    this.engine = engine;
    this.#address = new Address(engine);
    const puzzles = this.#linkedPuzzles() ?? engine.quick.read(WELCOME).puzzles;
    this.editor = new Editor({ puzzles, index: 0 });
    this.solving = new Solving(engine, this.editor.puzzle);
    /** The answer on the board. */
    this.answer = computed(() => {
      const { answer, beyond } = this.solving.shown.value;
      return (this.showsBeyondLimit.value && beyond) || answer;
    });
    this.puzzle = computed(() => this.solving.shown.value.puzzle);
    this.stage = new Stage(computed(() => this.#scene()));
    this.pen = new Pen(this.editor);
    this.cursor = new Cursor(this.editor, this.pen);
    listenToBoard(this);
    this.#followAddress();
  }

  /** @param {string} text */
  say(text) {
    this.notice.value = { text };
  }

  /** @param {string} text */
  complain(text) {
    this.notice.value = { text, problem: true };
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

  #scene() {
    const hidden = this.hiddenRoutes.value;
    const shown = ROUTE_NAMES.filter((name) => !hidden.includes(name));
    return solvedScene(this.puzzle.value, this.answer.value, shown);
  }

  #followAddress() {
    const first = this.editor.sheet.peek();
    // Until the first edit the address stays as it came, even if its link is damaged.
    this.editor.sheet.subscribe((sheet) => {
      if (sheet !== first) this.#address.write(sheet.puzzles[sheet.index]);
    });
    addEventListener("hashchange", () => {
      const puzzles = this.#linkedPuzzles();
      if (puzzles) this.editor.open(puzzles);
      else this.#address.write(this.editor.settled.peek());
    });
  }

  #linkedPuzzles() {
    try {
      this.notice.value = null;
      return this.#address.read()?.puzzles;
    } catch (error) {
      this.complain(`This link did not open: ${/** @type {Error} */ (error).message}.`);
      return undefined;
    }
  }
}

export const AppContext = createContext(/** @type {App | null} */ (null));

export const useApp = () => /** @type {App} */ (useContext(AppContext));
