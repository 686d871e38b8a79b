/** @import { ReadonlySignal } from "@preact/signals" */
/** @import { GameRecord } from "../model/games.js" */
/** @import { Puzzle, Step } from "../model/types.js" */
/** @import { App } from "../page/app.js" */
/** @import { Hint } from "./adviser.js" */
/** @import { Scores } from "./scores.js" */

import { batch, computed, signal } from "@preact/signals";
import { useContext } from "preact/hooks";
import { along, slowing, stepAt } from "../canvas/motion.js";
import { gameIn, playedAgain, restarted, takenBack, withGame } from "../model/games.js";
import { unsealed } from "../model/workspace.js";
import { ruleSetOf } from "../rules/index.js";
import { ControllerContext } from "../ui/mode.js";
import { Playhead, prefersStillness } from "../ui/playhead.js";
import { Adviser } from "./adviser.js";
import { parOf } from "./par.js";

/**
 * What the game has to say until the next move.
 * @typedef {{ about: "refusal", move: string } | { about: "thinking" } | { about: "hint", hint: Hint } | { about: "failure", error: unknown }} Remark
 */

/** Play's controller: it plays the workspace's game on the board on show. The library judges each move. */
export class Game {
  remark = signal(/** @type {Remark | null} */ (null));
  /** The last move won, here and now. A game that is opened already won gets no second cheer. */
  justWon = signal(false);
  #head = new Playhead();
  /** The steps last worked out, which a long game need not replay at each move. @type {{ puzzle?: Puzzle, moves: string, steps: Step[] }} */
  #known = { moves: "", steps: [] };
  /** How many moves each swipe, tap or key made, so that Undo takes them back together. @type {number[]} */
  #runs = [];
  #engine;
  #editor;
  #adviser;

  /**
   * @param {Pick<App, "engine" | "editor" | "solving">} app
   * @param {ReadonlySignal<boolean>} active
   * @param {Scores} scores
   */
  constructor({ engine, editor, solving }, active, scores) {
    this.#engine = engine;
    this.#editor = editor;
    this.#adviser = new Adviser(engine);
    this.scores = scores;
    this.puzzle = editor.settled;
    /** Nothing outside Play, where an edit must not pay for a game. */
    this.record = computed(() => (active.value ? gameIn(editor.workspace.value) : undefined));
    this.moves = computed(() => this.record.value?.moves ?? "");
    const turn = computed(() => {
      const moves = this.moves.value;
      if (!moves) return undefined;
      return engine.quick.takeTurn(this.puzzle.value, moves.slice(0, -1), moves.slice(-1));
    });
    /** The last one. */
    this.turn = turn;
    this.steps = computed(() =>
      this.#stepsOf(this.puzzle.value, this.moves.value, turn.value?.step),
    );
    this.standing = computed(() => turn.value?.standing ?? "playing");
    this.score = computed(
      () => turn.value?.score ?? Number(engine.rules[this.puzzle.value.rules].countsStart),
    );
    this.square = computed(() => turn.value?.step.to ?? this.puzzle.value.start);
    this.firstHeading = computed(() => engine.quick.openWay(this.puzzle.value));
    /** How far the drawing has got; it trails the moves while the stone glides. */
    this.position = computed(() =>
      this.#head.target.value === null ? this.moves.value.length : this.#head.position.value,
    );
    /** The drawing has reached the goal too. */
    this.arrived = computed(
      () => this.standing.value === "won" && this.#head.target.value === null,
    );
    this.par = computed(() =>
      parOf(solving.shown.value, this.standing.value === "won" ? this.score.value : undefined),
    );
    /** 0 until the game is won. Against a par that is not yet proved they can only rise. */
    this.stars = computed(() => {
      const { hints = 0, peeked = false } = this.record.value ?? {};
      if (this.standing.value !== "won") return 0;
      return engine.quick.starsFor(this.score.value, this.par.value?.atLeast ?? 1, hints, peeked);
    });

    computed(() => [this.puzzle.value, active.value, editor.place.value]).subscribe(() => {
      this.#runs = [];
      this.#settle();
    });
    computed(() => /** @type {const} */ ([this.puzzle.value, this.stars.value])).subscribe(
      ([puzzle, stars]) => stars && this.scores.award(puzzle, stars),
    );
  }

  /** Where the player is drawn, in squares, for the view to follow. */
  get whereabouts() {
    const { index, done } = stepAt(this.position.value);
    const step = this.steps.value[index];
    if (!step) return this.puzzle.value.start;
    return along(step, ruleSetOf(this.puzzle.value).walks ? done : slowing(done));
  }

  /** Makes the moves, for as long as the game allows. @param {string} wanted */
  move(wanted) {
    const [puzzle, before] = [this.puzzle.peek(), this.moves.peek()];
    if (this.standing.peek() !== "playing") return;
    const made = this.#allowed(puzzle, before, wanted);
    if (made === 0) return this.#say({ about: "refusal", move: wanted[0] });
    const from = this.position.peek();
    this.#runs.push(made);
    batch(() => {
      this.#change((game) => ({ ...game, moves: before + wanted.slice(0, made) }));
      this.justWon.value = this.standing.peek() === "won";
      if (this.justWon.peek()) this.#editor.update(unsealed);
      this.#glide(from, before.length + made);
    });
  }

  /** Moves that way, and on to the next junction. Tells how many moves that took. @param {string} move */
  run(move) {
    if (this.standing.peek() !== "playing") return 0;
    const run = this.#engine.quick.runToJunction(this.puzzle.peek(), this.moves.peek(), move);
    this.move(run);
    return run.length;
  }

  undo() {
    const count = this.#runs.pop();
    this.#change((game) => takenBack(game, count));
  }

  restart() {
    this.#runs = [];
    this.#change(this.standing.peek() === "won" ? playedAgain : restarted);
  }

  /** Asking while the search runs cancels it. */
  async askHint() {
    const remark = this.remark.peek();
    if (remark?.about === "thinking") return this.cancelHint();
    const given = remark?.about === "hint" && (remark.hint.way || remark.hint.proved);
    if (given || this.standing.peek() !== "playing") return;
    this.#say({ about: "thinking" });
    const asked = this.remark.peek();
    try {
      const hint = await this.#adviser.hint(this.puzzle.peek(), this.moves.peek());
      if (!hint || this.remark.peek() !== asked) return;
      if (hint.way || hint.proved) this.#change((game) => ({ ...game, hints: game.hints + 1 }));
      this.#say({ about: "hint", hint });
    } catch (error) {
      this.#say({ about: "failure", error });
    }
  }

  cancelHint() {
    if (this.remark.peek()?.about === "thinking") this.#say(null);
  }

  /** How many of the moves can be made. @param {Puzzle} puzzle @param {string} before @param {string} wanted */
  #allowed(puzzle, before, wanted) {
    const { quick } = this.#engine;
    const steps =
      wanted.length === 1
        ? [quick.takeTurn(puzzle, before, wanted).step]
        : quick.replay(puzzle, before + wanted).slice(before.length);
    const made = steps.filter(({ landing }) => landing !== "refused");
    // Past a portal, the rest would be made somewhere that the player was not looking.
    return made.findIndex(({ legs }) => legs) + 1 || made.length;
  }

  /** @param {(game: GameRecord) => GameRecord} change */
  #change(change) {
    batch(() => {
      this.#editor.update((workspace) => withGame(workspace, change));
      this.#settle();
    });
  }

  #settle() {
    this.#head.jumpTo(0);
    this.justWon.value = false;
    this.#say(null);
  }

  /** @param {number} from @param {number} to */
  #glide(from, to) {
    if (prefersStillness()) return;
    const { pace } = ruleSetOf(this.puzzle.peek());
    this.#head.jumpTo(from);
    // It hurries when it falls behind, so that a quick player is never kept waiting.
    this.#head.travelTo(to, () => pace * Math.max(1, to - this.#head.position.peek()) ** 0.7);
  }

  /** @param {Remark | null} remark */
  #say(remark) {
    this.#adviser.cancel();
    this.remark.value = remark;
  }

  /** @param {Puzzle} puzzle @param {string} moves @param {Step | undefined} last */
  #stepsOf(puzzle, moves, last) {
    if (!last) return [];
    const known = this.#known;
    const earlier = moves.slice(0, -1);
    const steps =
      known.puzzle === puzzle && known.moves.startsWith(earlier)
        ? [...known.steps.slice(0, earlier.length), last]
        : this.#engine.quick.replay(puzzle, moves);
    this.#known = { puzzle, moves, steps };
    return steps;
  }
}

export const useGame = () => /** @type {Game} */ (useContext(ControllerContext));
