/** @import { ReadonlySignal } from "@preact/signals" */
/** @import { Square } from "../model/types.js" */
/** @import { Size, Viewport } from "./viewport.js" */
import { batch, computed, signal } from "@preact/signals";
import { clamp } from "../model/squares.js";
import { centredOn, fitted, squareAt } from "./viewport.js";

const LARGEST_SCALE = 160;
/** This many pixels of the board always stay in view. */
const FOOTHOLD = 48;
/** A board whose squares would be smaller than this is played in close-up. */
const SMALLEST_PLAYED = 12;
const CLOSE_UP = 24;

/**
 * Which part of the board is in view. Until it is told otherwise it shows the whole board, or on a
 * large one the surroundings of what it follows.
 */
export class Camera {
  /** Extra pixels to leave round a fitted board. */
  padding = signal(0);
  #placement = signal(/** @type {((board: Size) => Viewport | undefined) | null} */ (null));
  #subject = signal(/** @type {Square | null} */ (null));
  /** The scale that the user chose to follow at. */
  #zoom = signal(/** @type {number | null} */ (null));
  /** The whole board is on show until the subject next moves. */
  #overview = signal(false);
  #board;
  #fit;

  /**
   * @param {ReadonlySignal<Size>} board
   * @param {ReadonlySignal<Size>} canvas
   * @param {ReadonlySignal<number>} density
   */
  constructor(board, canvas, density) {
    this.#board = board;
    this.size = canvas;
    this.#fit = computed(() =>
      fitted(board.value, canvas.value, density.value, this.padding.value),
    );
    const followed = computed(() => {
      const [subject, whole] = [this.#subject.value, this.#fit.value.scale];
      const scale = this.#zoom.value ?? (whole < SMALLEST_PLAYED ? CLOSE_UP : 0);
      if (!subject || this.#overview.value || scale <= whole) return undefined;
      return centredOn(subject, scale, board.value, canvas.value, density.value);
    });
    const placed = computed(() => this.#placement.value?.(board.value) ?? followed.value);
    this.isFitted = computed(() => !placed.value);
    /** The user has had a say in the view of this board. */
    this.isChosen = computed(() => this.#overview.value || this.#zoom.value !== null);
    this.viewport = computed(() => placed.value ?? this.#fit.value);
  }

  /** Forgets all that the user chose, as for another board. */
  reset() {
    batch(() => {
      this.#placement.value = null;
      this.#zoom.value = null;
      this.#overview.value = false;
    });
  }

  fit() {
    batch(() => {
      this.reset();
      this.#overview.value = true;
    });
  }

  /** Keeps a point in the middle, at the scale that the user last chose. @param {Square | null} subject */
  follow(subject) {
    const placed = this.#placement.peek()?.(this.#board.peek());
    batch(() => {
      this.#subject.value = subject;
      this.#overview.value = false;
      if (!subject || !placed) return;
      this.#zoom.value = placed.scale;
      this.#placement.value = null;
    });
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
    const { width, height } = this.size.peek();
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
    const { width, height } = this.size.peek();
    /** @param {number} at @param {number} room */
    const shift = (at, room) => clamp(at, FOOTHOLD, room - FOOTHOLD - scale) - at;
    this.panBy(shift(x + square.x * scale, width), shift(y + square.y * scale, height));
  }

  /** @param {Viewport} wanted */
  #moveTo({ x, y, scale }) {
    const { width, height } = this.#board.peek();
    const canvas = this.size.peek();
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
