/** @import { ComponentChild } from "preact" */
/** @import { Engine } from "../engine/engine.js" */
/** @import { Printout } from "../files/printout.js" */
/** @import { RouteName, Rules } from "../model/types.js" */
/** @import { Session } from "../storage/session.js" */

import { computed, signal } from "@preact/signals";
import { Stage } from "../canvas/stage.js";
import { Authoring } from "../draw/analysis/authoring.js";
import { Cursor } from "../draw/cursor.js";
import { withOutOfReach } from "../draw/outOfReach.js";
import { Pen } from "../draw/pen.js";
import { Solving } from "../engine/solving.js";
import { storageProblem } from "../files/storageProblem.js";
import { Playback } from "../learn/playback.js";
import { Game } from "../play/game.js";
import { gameScene } from "../play/scene.js";
import { ruleSetOf, sceneOf } from "../rules/index.js";
import { Notices } from "../ui/notices.js";
import { language } from "../words/languages.js";
import { preferences } from "../words/preferences.js";
import { errorText, say } from "../words/say.js";
import { listenToBoard } from "./boardInput.js";

/** In pixels. Side by side on a phone, the boards have no room for rulers. */
const SMALLEST_RULED_HALF = 300;

/** The page's parts, joined up, and the passing state that they share. The rest is the workspace. */
export class App {
  notices = new Notices();
  dialog = signal(/** @type {ComponentChild} */ (null));
  hiddenRoutes = signal(/** @type {Partial<Record<Rules, RouteName[]>>} */ ({}));
  showsBeyondLimit = signal(false);
  exportsRoutes = signal(true);
  /** What printing gives in place of the board on show. */
  worksheet = signal(/** @type {Printout | null} */ (null));
  usesCursor = signal(false);
  /** For a screen reader. */
  announcement = signal("");

  /** @param {Engine} engine @param {Session} session */
  constructor(engine, session, { embedded = false } = {}) {
    const { editor } = session;
    /** It is inside another page: the boards cannot be changed, and nothing is stored. */
    this.embedded = embedded;
    this.engine = engine;
    this.session = session;
    this.editor = editor;
    this.solving = new Solving(engine, editor.puzzle, editor.place);
    this.puzzle = computed(() => this.solving.shown.value.puzzle);
    this.authoring = new Authoring(engine, editor, this.solving, this.notices);
    /** The answer on the board. */
    this.answer = computed(() => {
      const { answer, beyond } = this.solving.shown.value;
      return (
        (this.showsBeyondLimit.value && beyond) ||
        this.authoring.stepper.stop.value?.answer ||
        answer
      );
    });
    const rules = computed(() => this.puzzle.value.rules);
    this.shownRoutes = computed(() => {
      const hidden = this.hiddenRoutes.value[rules.value] ?? [];
      return ruleSetOf({ rules: rules.value }).routes.filter((name) => !hidden.includes(name));
    });
    this.game = new Game(engine, editor, this.solving, { embedded });
    this.playback = new Playback(engine, editor, this.puzzle, this.answer, this.shownRoutes);
    this.stage = new Stage(computed(() => this.#scene()));
    const cramped = computed(() => {
      const { width, height } = this.stage.camera.size.value;
      const halved = editor.mode.value === "learn" && this.playback.place.value.view === "compare";
      return halved && Math.min(width, height) < SMALLEST_RULED_HALF;
    });
    this.showsRulers = computed(
      () =>
        !embedded &&
        !cramped.value &&
        (editor.mode.value === "learn" ||
          (editor.mode.value === "draw" && preferences.value.rulers)),
    );
    this.pen = new Pen(editor);
    this.cursor = new Cursor(editor, this.pen);
    listenToBoard(this);

    editor.place.subscribe(() => this.stage.camera.reset());
    // A link that is shared then holds the step on show.
    this.dialog.subscribe((dialog) => dialog && this.playback.pause());
    this.#reportProblems();
    this.#offerUndoInPlay();
  }

  /**
   * Replaces the boards, in the same mode and view unless told otherwise: in Play they are a challenge.
   * @param {Parameters<Session["open"]>[0]} puzzles
   * @param {Parameters<Session["open"]>[1]} [options]
   */
  open(puzzles, options) {
    const mode = this.editor.mode.peek();
    const { step: _step, lesson: _lesson, ...view } = this.editor.workspace.peek().learn ?? {};
    const learn = mode === "learn" ? view : undefined;
    this.dialog.value = null;
    return this.session.open(puzzles, { mode, learn, challenge: mode === "play", ...options });
  }

  /** @param {RouteName} name */
  toggleRoute(name) {
    const { rules } = this.puzzle.peek();
    const hidden = this.hiddenRoutes.peek()[rules] ?? [];
    const toggled = hidden.includes(name)
      ? hidden.filter((other) => other !== name)
      : [...hidden, name];
    this.hiddenRoutes.value = { ...this.hiddenRoutes.peek(), [rules]: toggled };
  }

  /** An edit of a pack can bring a sealed board on show, and with it Play, which has no such Undo. */
  #offerUndoInPlay() {
    const { editor, notices, session } = this;
    let last = editor.workspace.peek();
    editor.workspace.subscribe((now) => {
      const edited =
        now.id === last.id && now.history !== last.history && now.history.done >= last.history.done;
      if (edited && last.mode === "draw" && now.mode === "play") {
        notices.offer("edit", say("pack.nowSealed"), {
          label: say("page.undo"),
          run: () => session.step(-1),
        });
      } else if (now.history !== last.history) notices.clear("edit");
      last = now;
    });
  }

  #reportProblems() {
    const { notices, session } = this;
    // A notice holds finished words. Only trouble with storage matters enough to be said again.
    language.subscribe(() => notices.keepOnly((topic) => topic === "storage"));
    computed(() => {
      const error = session.drafts.failure.value;
      return error && storageProblem(error);
    }).subscribe((text) => (text ? notices.complain("storage", text) : notices.clear("storage")));
    session.problem.subscribe((text) =>
      text ? notices.complain("opening", text) : notices.clear("opening"),
    );
    this.game.scores.failure.subscribe(
      (error) =>
        error && notices.complain("win", say("solved.notStored", { reason: errorText(error) })),
    );
  }

  #scene() {
    if (this.editor.mode.value === "play") return gameScene(this.game);
    if (this.editor.mode.value === "learn") return this.playback.scene(0);
    const solved = sceneOf(this.puzzle.value, this.answer.value, this.shownRoutes.value);
    return this.authoring.marked(withOutOfReach(this, solved));
  }
}
