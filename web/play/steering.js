/** @import { Square } from "../model/types.js" */
/** @import { Point } from "../ui/board/pointer.js" */
/** @import { Game } from "./game.js" */
import { sameSquare } from "../model/squares.js";
import { ruleSetOf } from "../rules/index.js";

const SWIPE_PIXELS = 28;

/** The main direction from one place to another, and how far it goes. @param {Square} from @param {Square} to */
function bearing(from, to) {
  const [x, y] = [to.x - from.x, to.y - from.y];
  if (Math.abs(x) >= Math.abs(y)) return { move: x < 0 ? "W" : "E", length: Math.abs(x) };
  return { move: y < 0 ? "N" : "S", length: Math.abs(y) };
}

/**
 * Plays by pointer. A swipe throws the stone once, but leads a walker on for as long as it lasts.
 * A tap moves toward its square.
 */
export class Steering {
  #game;
  /** @type {{ square: Square, point: Point, swiped: boolean } | undefined} */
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
    this.#touch = { square, point, swiped: false };
    return true;
  }

  /** @param {Square} square @param {Point} point */
  moveTo(square, point) {
    if (!this.#touch || (this.#touch.swiped && !this.#walks)) return;
    const { move, length } = bearing(this.#touch.point, point);
    if (length < SWIPE_PIXELS) return;
    this.#touch = { square, point, swiped: true };
    this.#game.move(move);
  }

  lift() {
    const tapped = this.#touch && !this.#touch.swiped && this.#touch.square;
    this.cancel();
    if (!tapped || sameSquare(tapped, this.#game.square.peek())) return;
    const { move, length } = bearing(this.#game.square.peek(), tapped);
    let moves = this.#walks ? length : 1;
    while (moves > 0 && this.#game.move(move)) moves--;
  }

  cancel() {
    this.#touch = undefined;
  }
}
