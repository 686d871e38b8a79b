/** @import { ReadonlySignal } from "@preact/signals" */
/** @import { Square } from "../model/types.js" */
/** @import { Size, Viewport } from "./viewport.js" */
import { computed, signal } from "@preact/signals";
import { clamp } from "../model/squares.js";
import { fitted, squareAt } from "./viewport.js";

const LARGEST_SCALE = 160;
/** This many pixels of the board always stay in view. */
const FOOTHOLD = 48;

/** Which part of the board is in view. It shows the whole board until it is told otherwise. */
export class Camera {
  /** Extra pixels to leave round a fitted board. */
  padding = signal(0);
  #placement = signal(/** @type {((board: Size) => Viewport | undefined) | null} */ (null));
  #board;
  #canvas;
  #fit;

  /**
   * @param {ReadonlySignal<Size>} board
   * @param {ReadonlySignal<Size>} canvas
   * @param {ReadonlySignal<number>} density
   */
  constructor(board, canvas, density) {
    this.#board = board;
    this.#canvas = canvas;
    this.#fit = computed(() =>
      fitted(board.value, canvas.value, density.value, this.padding.value),
    );
    const placed = computed(() => this.#placement.value?.(board.value));
    this.isFitted = computed(() => !placed.value);
    this.viewport = computed(() => placed.value ?? this.#fit.value);
  }

  fit() {
    this.#placement.value = null;
  }

  /** @param {(board: Size) => Viewport | undefined} placement Gives nothing for a board to be fitted. */
  place(placement) {
    this.#placement.value = placement;
  }

  /** @param {{ x: number, y: number }} point */
  squareAt({ x, y }) {
    return squareAt(this.viewport.peek(), x, y);
  }

  /** @param {number} across @param {number} down */
  panBy(across, down) {
    const { x, y, scale } = this.viewport.peek();
    if (across || down) this.#moveTo({ x: x + across, y: y + down, scale });
  }

  /** @param {number} factor @param {{ x: number, y: number }} [about] The middle, by default. */
  zoomBy(factor, about) {
    const { width, height } = this.#canvas.peek();
    const { x, y } = about ?? { x: width / 2, y: height / 2 };
    const old = this.viewport.peek();
    const scale = clamp(old.scale * factor, this.#fit.peek().scale / 2, LARGEST_SCALE);
    const grown = scale / old.scale;
    this.#moveTo({ x: x - (x - old.x) * grown, y: y - (y - old.y) * grown, scale });
  }

  /** Pans just enough to bring a square into view. @param {Square} square */
  reveal(square) {
    if (this.isFitted.peek()) return;
    const { x, y, scale } = this.viewport.peek();
    const { width, height } = this.#canvas.peek();
    /** @param {number} at @param {number} room */
    const shift = (at, room) => clamp(at, FOOTHOLD, room - FOOTHOLD - scale) - at;
    this.panBy(shift(x + square.x * scale, width), shift(y + square.y * scale, height));
  }

  /** @param {Viewport} wanted */
  #moveTo({ x, y, scale }) {
    const { width, height } = this.#board.peek();
    const canvas = this.#canvas.peek();
    const viewport = {
      x: clamp(x, FOOTHOLD - width * scale, canvas.width - FOOTHOLD),
      y: clamp(y, FOOTHOLD - height * scale, canvas.height - FOOTHOLD),
      scale,
    };
    this.place((board) =>
      board.width === width && board.height === height ? viewport : undefined,
    );
  }
}
