/** @import { ReadonlySignal } from "@preact/signals" */
/** @import { ComponentChild } from "preact" */
/** @import { Engine } from "../engine/engine.js" */
/** @import { Printout } from "../files/printout.js" */
/** @import { RouteName } from "../model/types.js" */
/** @import { Session } from "../storage/session.js" */
/** @import { Mode } from "../ui/mode.js" */

import { computed, effect, signal } from "@preact/signals";
import { Stage } from "../canvas/stage.js";
import { Solving } from "../engine/solving.js";
import { USUAL_EXPORT } from "../files/exported.js";
import { storageProblem } from "../files/storageProblem.js";
import { hiddenIn, withHidden } from "../model/workspace.js";
import { ruleSetOf, sceneOf } from "../rules/index.js";
import { refusalSentence } from "../rules/specials.js";
import { modeIn } from "../storage/query.js";
import { Notices } from "../ui/notices.js";
import { language } from "../words/languages.js";
import { preferences } from "../words/preferences.js";
import { listenToBoard } from "./boardInput.js";
import { followMode } from "./modes.js";

/** @typedef {NonNullable<Parameters<Session["open"]>[1]>} OpenOptions */

/** What the modes share. Whatever a person would miss after a reload is in the workspace instead. */
export class App {
  notices = new Notices();
  dialog = signal(/** @type {ComponentChild} */ (null));
  showsBeyondLimit = signal(false);
  exportChoices = signal(USUAL_EXPORT);
  /** What printing gives in place of the board on show. */
  worksheet = signal(/** @type {Printout | null} */ (null));

  /** @param {Engine} engine @param {Session} session */
  constructor(engine, session, { embedded = false } = {}) {
    const { editor } = session;
    /** It is inside another page: the boards cannot be changed, and nothing is stored. */
    this.embedded = embedded;
    this.engine = engine;
    this.session = session;
    this.editor = editor;
    // With a draft or a link, even a damaged one, this is no first visit.
    const isFirstVisit =
      editor.workspace.peek() === session.placeholder &&
      !session.problem.peek() &&
      !modeIn(location.href);
    this.showsWelcome = signal(isFirstVisit && !preferences.peek().welcomed);
    this.solving = new Solving(engine, editor.puzzle, editor.place);
    this.puzzle = computed(() => this.solving.shown.value.puzzle);
    /** The answer on the board. */
    this.answer = computed(() => {
      const { answer, beyond } = this.solving.shown.value;
      return (this.showsBeyondLimit.value && beyond) || answer;
    });
    const rules = computed(() => this.puzzle.value.rules);
    const allHidden = computed(() => editor.workspace.value.hidden);
    this.shownRoutes = computed(() => {
      const hidden = allHidden.value?.[rules.value] ?? [];
      return ruleSetOf({ rules: rules.value }).routes.filter((name) => !hidden.includes(name));
    });
    this.stage = new Stage(sceneOf(this.puzzle.peek()));
    /** The one on show. @type {ReadonlySignal<Mode>} */
    this.mode = followMode(this);
    effect(() => this.stage.show(this.mode.value.scene()));
    listenToBoard(this);

    editor.place.subscribe(() => this.stage.camera.reset());
    // A dialog is about the boards that it was opened over.
    addEventListener("popstate", () => (this.dialog.value = null));
    this.#reportProblems();
  }

  /**
   * Replaces the boards, in the same mode unless told otherwise.
   * @param {Parameters<Session["open"]>[0]} puzzles
   * @param {OpenOptions} [options]
   */
  open(puzzles, options) {
    const { mode, hidden } = this.editor.workspace.peek();
    const kept = { mode, hidden, ...this.mode.peek().carriedOver?.() };
    this.dialog.value = null;
    return this.session.open(puzzles, { ...kept, ...options });
  }

  /** @param {RouteName} name */
  toggleRoute(name) {
    const hidden = hiddenIn(this.editor.workspace.peek());
    const toggled = hidden.includes(name)
      ? hidden.filter((other) => other !== name)
      : [...hidden, name];
    this.editor.update((workspace) => withHidden(workspace, toggled));
  }

  #reportProblems() {
    const { notices, session } = this;
    // A notice holds finished words. Only trouble with storage matters enough to be said again.
    language.subscribe(() => notices.keepOnly((topic) => topic === "storage"));
    computed(() => {
      const error = session.drafts.failure.value;
      return error && storageProblem(error);
    }).subscribe((text) => (text ? notices.complain("storage", text) : notices.clear("storage")));
    session.editor.refusal.subscribe((error) => error && notices.say(refusalSentence(error)));
    session.problem.subscribe((text) =>
      text ? notices.complain("opening", text) : notices.clear("opening"),
    );
  }
}
