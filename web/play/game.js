/** @import { ReadonlySignal } from "@preact/signals" */
/** @import { Engine } from "../engine/engine.js" */
/** @import { Hint, Puzzle, Turn } from "../model/types.js" */
import { batch, computed, signal } from "@preact/signals";
import { messageOf } from "../model/words.js";
import { Playhead } from "../timeline/playhead.js";

/** In moves a second. */
const WALKING_PACE = 10;
const SLIDING_PACE = 2.4;

/**
 * What the game has to say until the next move.
 * @typedef {{ about: "refusal", move: string } | { about: "thinking" } | { about: "hint", hint: Hint | null } | { about: "failure", message: string }} Remark
 */

/** A player's moves on a puzzle, which they never change. The library judges each one. */
export class Game {
  turns = signal(/** @type {(Turn & { move: string })[]} */ ([]));
  hintsUsed = signal(0);
  remark = signal(/** @type {Remark | null} */ (null));
  #head = new Playhead();
  #reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  #engine;
  #lane;

  /** @param {Engine} engine @param {ReadonlySignal<Puzzle>} puzzle */
  constructor(engine, puzzle) {
    this.#engine = engine;
    this.#lane = engine.newLane();
    this.puzzle = puzzle;
    /** How far the drawing has got; it trails the turns while the stone glides. */
    this.position = this.#head.position;
    this.moves = computed(() => this.turns.value.map(({ move }) => move).join(""));
    this.standing = computed(() => this.turns.value.at(-1)?.standing ?? "playing");
    this.score = computed(
      () => this.turns.value.at(-1)?.score ?? Number(puzzle.value.rules === "maze"),
    );
    this.square = computed(() => this.turns.value.at(-1)?.step.to ?? puzzle.value.start);
    puzzle.subscribe(() => {
      this.restart();
      this.hintsUsed.value = 0;
    });
  }

  /** Tells whether the move was made. @param {string} move */
  move(move) {
    if (this.standing.peek() !== "playing") return false;
    const turn = this.#engine.quick.takeTurn(this.puzzle.peek(), this.moves.peek(), move);
    const refused = turn.step.landing === "refused";
    if (refused) this.#say({ about: "refusal", move });
    else this.#reach([...this.turns.peek(), { ...turn, move }]);
    return !refused;
  }

  undo() {
    this.#reach(this.turns.peek().slice(0, -1));
  }

  /** The hints stay counted: what they showed cannot be unseen. */
  restart() {
    this.#reach([]);
  }

  async askHint() {
    const asked = ["thinking", "hint"].includes(this.remark.peek()?.about ?? "");
    if (asked || this.standing.peek() !== "playing") return;
    const [puzzle, moves] = [this.puzzle.peek(), this.moves.peek()];
    this.#say({ about: "thinking" });
    try {
      const hint = await this.#lane.run((service) => service.hint(puzzle, moves));
      if (hint === undefined) return;
      this.hintsUsed.value++;
      this.#say({ about: "hint", hint });
    } catch (error) {
      this.#say({ about: "failure", message: messageOf(error) });
    }
  }

  /** @param {Remark | null} remark */
  #say(remark) {
    this.#lane.cancel();
    this.remark.value = remark;
  }

  /** @param {(Turn & { move: string })[]} turns */
  #reach(turns) {
    const glides = turns.length > this.turns.peek().length && !this.#reducedMotion.matches;
    const pace = this.puzzle.peek().rules === "maze" ? WALKING_PACE : SLIDING_PACE;
    // It hurries when it falls behind, so that a quick player is never kept waiting.
    const hurried = () => pace * Math.max(1, turns.length - this.position.peek());
    batch(() => {
      this.turns.value = turns;
      this.#say(null);
      if (glides) this.#head.travelTo(turns.length, hurried);
      else this.#head.jumpTo(turns.length);
    });
  }
}
