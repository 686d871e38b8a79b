/** @import { Square } from "../model/types.js" */
/** @import { Point } from "../ui/board/pointer.js" */
/** @import { Game } from "./game.js" */
import { sameSquare } from "../model/squares.js";
import { ruleSetOf } from "../rules/index.js";

const SWIPE_PIXELS = 28;
/** A swipe that lasts longer than this is a finger leading the walker. */
const FLICK_MS = 300;

/** The main direction from one place to another, and how far it goes. @param {Square} from @param {Square} to */
function bearing(from, to) {
  const [x, y] = [to.x - from.x, to.y - from.y];
  if (Math.abs(x) >= Math.abs(y)) return { move: x < 0 ? "W" : "E", length: Math.abs(x) };
  return { move: y < 0 ? "N" : "S", length: Math.abs(y) };
}

/**
 * Plays by pointer. A swipe throws the stone once, or sends a walker to the next junction; the
 * finger may then turn, or in the open lead it on. A tap moves toward its square.
 */
export class Steering {
  cursor = "pointer";
  #game;
  /** @type {{ square: Square, point: Point, swipe?: { move: string, at: number, short: boolean } } | undefined} */
  #touch;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
  }

  get #walks() {
    return ruleSetOf(this.#game.puzzle.peek()).walks;
  }

  /** @param {Square} square @param {Point} point */
  press(square, point) {
    this.#touch = { square, point };
    return true;
  }

  /** @param {Square} _square @param {Point} point */
  moveTo(_square, point) {
    const touch = this.#touch;
    if (!touch || (touch.swipe && !this.#walks)) return;
    const { move, length } = bearing(touch.point, point);
    if (length < SWIPE_PIXELS) return;
    touch.point = point;
    const { swipe } = touch;
    const now = performance.now();
    if (swipe?.move !== move) touch.swipe = { move, at: now, short: this.#game.run(move) === 1 };
    else if (swipe.short && now - swipe.at > FLICK_MS) swipe.short = this.#game.run(move) === 1;
  }

  lift() {
    const tapped = this.#touch && !this.#touch.swipe && this.#touch.square;
    this.cancel();
    if (!tapped || sameSquare(tapped, this.#game.square.peek())) return;
    const { move, length } = bearing(this.#game.square.peek(), tapped);
    this.#game.move(move.repeat(this.#walks ? length : 1));
  }

  cancel() {
    this.#touch = undefined;
  }
}
