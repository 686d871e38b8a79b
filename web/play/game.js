/** @import { Engine } from "../engine/engine.js" */
/** @import { Editor } from "../model/editor.js" */
/** @import { GameRecord } from "../model/games.js" */
/** @import { Hint, Puzzle, Step } from "../model/types.js" */
import { batch, computed, signal } from "@preact/signals";
import { gameIn, restarted, takenBack, withGame } from "../model/games.js";
import { unsealed } from "../model/workspace.js";
import { ruleSetOf } from "../rules/index.js";
import { Playhead } from "../ui/playhead.js";

/**
 * What the game has to say until the next move.
 * @typedef {{ about: "refusal", move: string } | { about: "thinking" } | { about: "hint", hint: Hint | null } | { about: "failure", error: unknown }} Remark
 */

/** Plays the workspace's game on the board on show. The library judges each move. */
export class Game {
  remark = signal(/** @type {Remark | null} */ (null));
  /** Called when a move wins. */
  onWin = () => {};
  #head = new Playhead();
  #reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  /** The steps last worked out, which a long game need not replay at each move. @type {{ puzzle?: Puzzle, moves: string, steps: Step[] }} */
  #known = { moves: "", steps: [] };
  #engine;
  #editor;
  #lane;

  /** @param {Engine} engine @param {Editor} editor */
  constructor(engine, editor) {
    this.#engine = engine;
    this.#editor = editor;
    this.#lane = engine.newLane();
    this.puzzle = editor.settled;
    /** Nothing outside Play, where an edit must not pay for a game. */
    this.record = computed(() =>
      editor.mode.value === "play" ? gameIn(editor.workspace.value) : undefined,
    );
    this.moves = computed(() => this.record.value?.moves ?? "");
    const turn = computed(() => {
      const moves = this.moves.value;
      if (!moves) return undefined;
      return engine.quick.takeTurn(this.puzzle.value, moves.slice(0, -1), moves.slice(-1));
    });
    this.steps = computed(() =>
      this.#stepsOf(this.puzzle.value, this.moves.value, turn.value?.step),
    );
    this.standing = computed(() => turn.value?.standing ?? "playing");
    this.score = computed(() => turn.value?.score ?? Number(ruleSetOf(this.puzzle.value).walks));
    this.square = computed(() => turn.value?.step.to ?? this.puzzle.value.start);
    /** How far the drawing has got; it trails the moves while the stone glides. */
    this.position = computed(() =>
      this.#head.target.value === null ? this.moves.value.length : this.#head.position.value,
    );
    computed(() => [this.puzzle.value, editor.mode.value]).subscribe(() => this.#settle());
  }

  /** Tells whether the move was made. @param {string} move */
  move(move) {
    if (this.standing.peek() !== "playing") return false;
    const [puzzle, before] = [this.puzzle.peek(), this.moves.peek()];
    const { step, standing } = this.#engine.quick.takeTurn(puzzle, before, move);
    if (step.landing === "refused") {
      this.#say({ about: "refusal", move });
      return false;
    }
    const from = this.position.peek();
    batch(() => {
      this.#change((game) => ({ ...game, moves: before + move }));
      if (standing === "won") this.#editor.update(unsealed);
      this.#glide(from, before.length + 1);
    });
    if (standing === "won") this.onWin();
    return true;
  }

  undo() {
    this.#change(takenBack);
  }

  restart() {
    this.#change(restarted);
  }

  async askHint() {
    const asked = ["thinking", "hint"].includes(this.remark.peek()?.about ?? "");
    if (asked || this.standing.peek() !== "playing") return;
    const [puzzle, moves] = [this.puzzle.peek(), this.moves.peek()];
    this.#say({ about: "thinking" });
    try {
      const hint = await this.#lane.run((service) => service.hint(puzzle, moves));
      if (hint === undefined) return;
      this.#change((game) => ({ ...game, hints: game.hints + 1 }));
      this.#say({ about: "hint", hint });
    } catch (error) {
      this.#say({ about: "failure", error });
    }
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
    this.#say(null);
  }

  /** @param {number} from @param {number} to */
  #glide(from, to) {
    if (this.#reducedMotion.matches) return;
    const { pace } = ruleSetOf(this.puzzle.peek());
    this.#head.jumpTo(from);
    // It hurries when it falls behind, so that a quick player is never kept waiting.
    this.#head.travelTo(to, () => pace * Math.max(1, to - this.#head.position.peek()));
  }

  /** @param {Remark | null} remark */
  #say(remark) {
    this.#lane.cancel();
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
